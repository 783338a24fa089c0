"""Every line of the log, every tip and every question leads to the section of the rulebook that fits it."""

from collections import defaultdict
from random import Random

import pytest

from game.content.rulebook import cited
from game.engine.dice import SeededDice
from game.engine.match import Match
from game.engine.requests import Decision, Event
from game.engine.ruleset import Outcome
from game.modes.registry import MODES, open_scenario
from game.rules import events as shared
from game.rules import giants
from game.rules.battle import events as battle
from game.rules.battle.setup import BattleRules
from game.rules.campaign import events as campaign
from game.rules.campaign.state import Field
from game.rules.skirmish import events as skirmish
from game.ui.campaign.narration import WarNarrator
from game.ui.games import PRESENTERS
from game.ui.play.session import Recorder
from game.ui.play.terrain_tips import CORPSE_TIP, TERRAIN_TIPS
from game.ui.rulebook import subjects
from game.ui.rulebook.cues import CUES
from game.ui.topic import Topic
from tests.support import brawls, close_quarters, throngs
from tests.support.tips import positions, sayings

SETUPS = {
    "battle": lambda seed: close_quarters.crowded(seed, giants=seed % 2),
    "horde": throngs.crowded,
    "skirmish": brawls.crowded,
    "campaign": lambda seed: open_scenario("campaign/two-clans")[1],
}
ON_A_TABLE = {
    "Deployment": "Deployed LeftOut",
    "Victory": "RoundEnded GameEnded BrokeThrough",
    "Dust": "Downed DustCleared",
    "Bowling": "Bowled Trampled",
    "Throwing": "PickedUp ThrowRolled Threw",
    "Toppling": "Toppled",
}
EVENTS = {
    "battle": ON_A_TABLE
    | {
        "The round": "PhaseBegan Passed",
        "Shooting": "Volley",
        "Saves": "Saved Casualties",
        "Movement": "Moved",
        "Charges": "ChargeRolled",
        "Leaders": "Joined",
        "Melee": "Clash",
        "Honour": "HonourTested Steadied",
        "Flight": "Fled CutDown",
        "Rallying": "RallyTested",
        "Spells": "SpellCast SpellEnded Mended Moved",
        "Iaijutsu": "Challenged Refused DuelBegan Focused Struck BladesCrossed DuelEnded",
        "Traits": "Invoked",
    },
    "horde": ON_A_TABLE
    | {
        "Taking turns": "RoundBegan ActivationRolled LeftToFinish",
        "The stick": "Moved",
        "Engaging": "Moved",
        "Fatigue": "Rested Fatigued Casualties",
        "The exchange": "Exchanged",
        "Shooting": "Volley",
        "Casting": "SpellCast",
        "Casualties": "Casualties",
        "Dust": "Downed DustCleared Casualties",
    },
    "skirmish": ON_A_TABLE
    | {
        "Tests": "Opposed",
        "The round": "PhaseBegan Began Opposed",
        "Cards": "CardHeld CardsPlayed Passed",
        "Activation": "Moved",
        "Charges": "Moved Became",
        "Disengaging": "Tested",
        "Shooting": "Shot Strayed",
        "Melee": "Opposed Divided Blow",
        "Pursuit": "Moved",
        "Wounds": "Wounded Healed Became",
        "Fear": "Tested Became Fled",
        "Rallying": "Tested Became",
        "Magic": "PowerUsed ManaGained ManaChanged Moved",
        "Kiho": "PowerUsed",
        "Items": "PowerUsed",
        "Feats": "PowerUsed",
        "Duels": "Challenged DuelBegan Channelled Focused Struck DuelRolled BladesCrossed "
        "Moved Tested Became",
        "Declining": "Declined Became",
        "Abilities": "DiceEarned Tested Became",
        "Tactical cards": "PowerUsed Discarded",
        "Upkeep": "CharmEnded CureRolled",
    },
    "campaign": {
        "The war": "SeasonBegan TurnBegan",
        "Provinces": "TurnBegan Captured",
        "Chits": "Flipped Removed",
        "Mustering": "Mustered Promoted",
        "Sieges": "TurnBegan",
        "Marching": "Marched",
        "Junks": "Marched Removed",
        "Attacking": "Marched Promoted",
        "The dice": "Attacked Flipped Removed",
        "Specials": "SpecialActed Flipped Removed",
        "Taking the field": "FieldTaken FieldSettled",
        "Victory": "TurnBegan ClanOut GameEnded",
    },
}
"""By heading, the kinds of event whose lines may open at it."""
UNLOGGED = {"battle": "Enchanted", "horde": "Pressed", "skirmish": "Stacked DuelEnded FightBegan FightEnded"}


def rare_events(ruleset, state):
    """Those that a few random games cannot be counted on for."""
    if ruleset == "campaign":
        field = Field(0, "battle", 0, (), ())
        ended = shared.GameEnded(Outcome(0, "won"))
        return campaign.FieldTaken(field), campaign.FieldSettled(field, 0), campaign.ClanOut(0), ended
    down = ((1, 0),)
    events = [shared.Deployed(0), shared.LeftOut(0), shared.BrokeThrough(0, ()), shared.Downed(0, (0,))]
    events += giants.Bowled(0, (), down), giants.Trampled(0, down), giants.PickedUp(0, 1)
    events += giants.Threw(0, 1, 1, 1, down), giants.Toppled(giants.Corpse(0, (9, 9), 1.5, 3), down)
    if ruleset == "battle":
        events += battle.CutDown(0, 1), battle.Invoked(0, "Dread", "shrug"), battle.Mended(0, 1, 0)
        events += battle.Refused(0), battle.Struck(0), battle.Joined(0, 1, ())
    if ruleset == "skirmish":
        events += skirmish.Discarded(0, next(iter(state.setup.powers))), skirmish.Healed(0, 1)
        events += skirmish.ManaChanged(0, 1), skirmish.Channelled(0, 1), skirmish.Strayed(0, 1, 1)
    return events


def kinds_of(base, ruleset):
    for kind in base.__subclasses__():
        package = kind.__module__.split(".")[1:-1]
        if package == ["rules", ruleset] or (package == ["rules"] and ruleset != "campaign"):
            yield kind
        yield from kinds_of(kind, ruleset)


@pytest.mark.parametrize("ruleset", MODES)
def test_every_kind_of_event_is_logged_under_a_section_that_fits(ruleset):
    logged = {kind.__name__ for kind in kinds_of(Event, ruleset)} - set(UNLOGGED.get(ruleset, "").split())
    logged.add("GameEnded")
    seen = defaultdict(set)
    for seed in range(40):
        setup, recorder, rng, dice = SETUPS[ruleset](seed), Recorder(), Random(seed), SeededDice(seed)
        match = recorder.match = Match.begin(MODES[ruleset].ruleset, setup, recorder)
        narrator, start = PRESENTERS.get(ruleset, WarNarrator)(setup), match.state.copy()
        while not match.outcome and len(match.log) < 400:
            request = match.request
            match.answer(request.sample(rng) if isinstance(request, Decision) else dice.roll(request))
        beats = [(beat.event, beat.before, beat.after) for beat in recorder.beats]
        for event, before, after in beats + [(event, start, start) for event in rare_events(ruleset, start)]:
            for line in narrator.narrate(event, before, after):
                seen[type(event).__name__].add(line.rule)
        if logged <= set(seen):
            break
    assert set(seen) == logged
    fitting = EVENTS[ruleset]
    assert all(cited(ruleset, heading) for heading in fitting)
    assert [(kind, h) for kind in seen for h in seen[kind] if kind not in fitting.get(h, "").split()] == []


@pytest.mark.parametrize("ruleset", MODES)
def test_every_cue_and_every_kind_of_question_has_a_section(ruleset):
    assert [
        h for id in (ruleset, "table") for table in CUES[id] for h in table if not cited(ruleset, h)
    ] == []
    kinds = {
        kind.kind for kind in kinds_of(Decision, ruleset) if isinstance(getattr(kind, "kind", None), str)
    }
    assert kinds
    assert [kind for kind in kinds if not subjects.of_question(Topic(ruleset, asked=kind))] == []


FITS = {
    "battle": {
        "Earth: toughness": "Saves",
        "Water: speed": "Movement",
        "Void: spells": "Spells",
        "Charge ": "Charges",
        "Bowl\n": "Bowling",
        "Pass for the rest": "The round",
        "Army strength": "Victory",
        "Take back the last order": "Table manners",
    },
    "horde": {
        "The activation die": "Taking turns",
        "Forced march": "Fatigue",
        "Sticks\n": "The stick",
        "Defence\n": "The exchange",
        "Models\n": "Slaughter margin",
    },
    "skirmish": {
        "Resilience\n": "Wounds",
        "Courage\n": "Fear",
        "Counter-Attack\n": "Abilities",
        "The enemy's cards": "Cards",
        "Keep the top card": "Cards",
    },
    "campaign": {"Next to play": "The war", "Levy: 2 koku": "Mustering", "Sugimori: forest": "Provinces"},
}


@pytest.mark.parametrize("ruleset", MODES)
def test_every_tip_and_all_words_at_the_cursor_lead_to_a_rule(hand, ruleset, monkeypatch):
    # The table and the map have no hotspots, and are slow to paint.
    monkeypatch.setattr("game.ui.play.board.Board.draw", lambda *_: None)
    monkeypatch.setattr("game.ui.campaign.board.Board.draw", lambda *_: None)
    monkeypatch.setattr("gc.collect", lambda: None)
    mode, led_to, lost = MODES[ruleset], {}, set()
    for match in positions(mode, SETUPS[ruleset](1), 1, 120):
        for topic, words, label in sayings(hand, mode, match):
            entry = (
                subjects.of_words(topic, words) if label is None else subjects.recognised(topic, words, label)
            )
            if entry:
                led_to[words] = entry.section.heading
            else:
                lost.add(words)
    assert lost == set()
    for start, heading in FITS[ruleset].items():
        assert {led_to[words] for words in led_to if words.startswith(start)} == {heading}, start


@pytest.mark.parametrize(
    ("ruleset", "words", "heading", "row"),
    [
        *(("horde", tip, "Terrain", None) for tip in TERRAIN_TIPS.values()),
        ("battle", CORPSE_TIP, "Toppling", None),
        ("battle", "Samurai\nIt is outside the front arc.", "Sight", None),
        ("battle", "Ronin\nThere is no charging in Reserve.", "Reserve", None),
        ("horde", "Castle Guard\nThe view is blocked by Ogres.", "Sight", None),
        ("horde", "Roll for those under the dust.", "Dust", None),
        ("horde", "Every die. Its key is Delete.", "Table manners", None),
        ("horde", "1.2 of 2 sticks", "The stick", None),
        ("skirmish", "Fear/5\nEnemies test COU.", "Abilities", "Fear/X"),
        ("skirmish", "Under Lasso, until round 3 ends\nIt cannot disengage.", "Items", None),
        ("campaign", "Aoura: town\nIt yields 2 koku a season.\nBesieged: 3 enemy chits", "Sieges", None),
    ],
)
def test_words_lead_to_their_section_and_their_row(ruleset, words, heading, row):
    rules = BattleRules()
    _, section, passage = subjects.recognised(
        Topic(ruleset, rules, {"Fear": "Abilities", "Lasso": "Items"}), words
    )
    assert section.heading == heading
    assert row is None or section.passages[passage][0][0].words == row
