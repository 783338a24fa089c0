"""Powers that can be written but that the rules could not carry out as their writer means."""

from collections.abc import Iterator

from game.rules.skirmish.profiles import Kind, Power, Target
from game.rules.skirmish.vocabulary import Cancel, Countercharge, Down, Forget, Halt, Hasten, Mist, Push

Faults = Iterator[tuple[str, str]]
"""Each is a problem and its remedy."""
_CHOSEN: tuple[Target, ...] = "friend", "enemy", "point"
_CROWDS: tuple[Target, ...] = "friends", "enemies", "everyone"
_TARGETS: dict[Kind, tuple[Target, ...]] = {
    "terrain": ("self", *_CROWDS),
    "reaction": ("self", *_CROWDS, "culprit", "victim"),
}
_OF_A_REFLEX: tuple[Target, ...] = "self", *_CROWDS, "culprit"
_IN_A_FIGHT = "parrying", "wounding", "killing"


def nonsense(power: Power, lasting: bool) -> Faults:
    """`lasting` is for a condition, which needs no rounds because it never ends."""
    if not (power.gives or power.grants or power.deeds or power.bow):
        yield "this does nothing", "Give it 'gives' or 'grants', or 'deeds' if it is used."
    if lasting:
        return
    yield from _of_its_kind(power)
    yield from _of_its_moment(power)
    yield from _of_its_aim(power)
    yield from _of_its_span(power)


def _of_its_kind(power: Power) -> Faults:
    if power.kind == "reaction" and not power.trigger:
        yield "this reaction has no trigger", 'Say what it interrupts, such as trigger = "assault".'
    if power.kind == "spell" and not power.element:
        yield "this spell has no element", 'Give it one, such as element = "fire".'
    if power.kind in ("spell", "kiho", "reaction") and not power.difficulty:
        yield f"a {power.kind} is always tested", "Give it a 'difficulty'."
    if Forget() in power.deeds and (power.trigger, power.target) != ("casting", "culprit"):
        yield "there is no spell here to forget", 'Use trigger = "casting" and target = "culprit".'
    if Countercharge() in power.deeds and (power.trigger, power.target) != ("assault", "victim"):
        yield "there is no assault here to meet", 'Use trigger = "assault" and target = "victim".'
    if Halt() in power.deeds and (power.upon, power.target) != ("charged", "culprit"):
        yield "there is no charge here to halt", 'Use upon = "charged" and target = "culprit".'
    if power.uses and not (power.deeds or power.rounds):
        yield "an item that is only worn is never used up", "Remove 'uses'."
    if Cancel() in power.deeds and power.kind != "reaction":
        yield "only a reaction has anything to cancel", "Choose another deed."
    if power.worn and not power.deeds and (power.target != "self" or power.radius or power.difficulty):
        remedy = "Give it 'deeds' or 'rounds', or remove 'target', 'radius' and 'difficulty'."
        yield "an item that is only worn is neither aimed nor tested", remedy


def _of_its_moment(power: Power) -> Faults:
    if not power.upon:
        return
    if power.difficulty:
        yield "what acts by itself is not tested", "Remove 'difficulty' or 'upon'."
    if not (power.deeds or power.rounds):
        yield "nothing happens at that moment", "Give it 'deeds' or 'rounds', or remove 'upon'."
    if (power.upon, power.target) == ("killing", "culprit"):
        yield "the enemy is dead by then", 'Choose another target, or use upon = "wounding".'
    if power.upon in _IN_A_FIGHT and any(isinstance(deed, Push | Hasten | Down) for deed in power.deeds):
        yield "nobody can be moved or knocked down in the middle of a fight", "Choose another deed."


def _of_its_aim(power: Power) -> Faults:
    target = f"target = '{power.target}'"
    targets = _OF_A_REFLEX if power.upon else _TARGETS.get(power.kind, ("self", *_CHOSEN, *_CROWDS))
    if power.target not in targets:
        yield f"this {power.kind} cannot have {target}", f"Use one of: {', '.join(targets)}."
    if power.target == "victim" and power.trigger in ("initiative", "killing"):
        yield "this trigger leaves no victim on the table", "Choose another target."
    if power.target in _CHOSEN and not power.range:
        yield f"{target} needs a range", "Give one in centimetres, such as range = 20."
    if power.target == "self" and power.range:
        yield "this has a range, but falls on its user", "Give it a 'target', or remove 'range'."
    if power.target in _CROWDS and power.radius:
        yield f"{target} takes no radius", "Use 'range' to say how far it reaches from its user."
    if (power.target == "point" or Mist() in power.deeds) and not power.radius:
        yield "this covers no ground", "Give it a radius in centimetres, such as radius = 5."


def _of_its_span(power: Power) -> Faults:
    gives, mist = bool(power.gives or power.grants), Mist() in power.deeds
    if not power.rounds and (mist or power.look or (gives and not power.worn)):
        yield "this does not say how long it lasts", "Give it 'rounds'; 1 is the round in which it is used."
    if power.rounds and not (gives or mist):
        yield "this has rounds, but nothing that lasts", "Give it 'gives' or 'grants', or remove 'rounds'."
