"""Controls for Void: spells and challenges."""

from collections.abc import Iterator
from functools import partial

import pygame
import shapely

from game.art.palette import MUTED, PAPER
from game.rules.battle import forecast, iaijutsu, profiles, spells
from game.rules.battle.orders import Cast, Challenge
from game.rules.battle.pools import duel_pool, spell_pool
from game.rules.battle.profiles import Spell
from game.rules.battle.spell_effects import Casting, shaken
from game.rules.battle.state import Battle
from game.rules.distributions import at_least, mean
from game.rules.words import percent
from game.table.shapes import xy
from game.ui.battle.controls import TurnControls
from game.ui.battle.odds import trait_words
from game.ui.play.presenter import Pointer, Preview
from game.ui.play.sheets import Bars, Odds
from game.ui.play.words import Words, heading, refusal
from game.ui.table import overlays
from game.ui.table.outlines import Outlines, outlines_of
from game.ui.table.view import View
from game.ui.widgets import BAD, GOOD, Command

_SPELL_KEYS = pygame.K_1, pygame.K_2, pygame.K_3, pygame.K_4, pygame.K_5


def duel_odds(battle: Battle, id: int, opponent: int) -> tuple[Words, Odds]:
    dealt, taken = forecast.before_duel(battle, id, opponent)
    own, other = duel_pool(battle, id, opponent), duel_pool(battle, opponent, id)
    words: Words = [
        (f"Your {own} against their {other}", PAPER),
        *trait_words("You", own),
        *trait_words("They", other),
        (f"Before any Focus, you deal {mean(dealt):.1f} wounds", GOOD),
        (f"and take {mean(taken):.1f}", BAD),
    ]
    bars = tuple(
        Bars(
            battle.units[who].side,
            label,
            tuple(wounds.tolist()),
            f"{percent(at_least(wounds, battle.strength(who)[0]))} slain",
        )
        for who, label, wounds in ((opponent, "Their wounds", dealt), (id, "Your wounds", taken))
    )
    return words, Odds("Duel", "before any Focus", bars)


def _aimed_at(battle: Battle, casting: Casting) -> str:
    if casting.ends:
        return f": {battle.spell(casting.ends.spell).name}"
    return "" if casting.target is None else f": {battle.name(casting.target)}"


class VoidControls(TurnControls):
    """The tool is a spell, or None for a challenge."""

    def first_choice(self) -> int | None:
        """A duel can save a wavering unit, so it must not be overlooked."""
        return max(self.ready, key=lambda id: bool(iaijutsu.opponents(self.battle, id)))

    def chosen(self, id: int) -> None:
        battle = self.battle
        self._opponents = iaijutsu.opponents(battle, id) if battle.profile(id).personality else []
        self._spells = () if spells.cannot_cast(battle, id) else battle.muster(id).spells
        useful = (spell for spell in self._spells if spell.target == "point" or self._targets(id, spell))
        self._take(id, None if self._opponents else next(useful, self._spells[0]))

    def _targets(self, id: int, spell: Spell) -> list[int]:
        casts = filter(self.decision.allows, spells.castings(self.battle, id, spell))
        aimed = (spells.aim(self.battle, cast).target for cast in casts)
        return list(dict.fromkeys(self.battle.body(target).id for target in aimed if target is not None))

    def _take(self, id: int, spell: Spell | None) -> None:
        battle = self.battle
        self._spell, self._option, self.version = spell, 0, self.version + 1
        self._marked = (
            self._targets(id, spell) if spell else [battle.body(hero).id for hero in self._opponents]
        )
        self._range: Outlines = []
        if spell:
            bases = shapely.MultiPoint([(place.real, place.imag) for place in battle.formation(id).places])
            reach = bases.convex_hull.buffer(spell.range + 0.5, 24)
            self._range = outlines_of(reach & shapely.box(0, 0, battle.ground.width, battle.ground.height))

    def instruction(self, id: int | None) -> str:
        if id is None:
            return "pick a marked personality to cast or challenge, or pass."
        if self._spell is None:
            return f"click the personality that {self.battle.name(id)} will challenge, or pass."
        if self._spell.target != "point" and not self._marked:
            return f"{self._spell.name} has no target. Choose another spell, or pass."
        what = "a point" if self._spell.target == "point" else "a ringed target"
        return f"click {what} for {self._spell.name}, or choose another spell."

    def unit_commands(self, id: int) -> list[Command]:
        commands = []
        if self._opponents:
            tip = "Iaijutsu\nCall an enemy personality in this melee to a duel."
            commands.append(
                Command(
                    "Challenge to a duel", partial(self._take, id, None), pygame.K_c, tip, self._spell is None
                )
            )
        for spell, key in zip(self._spells, _SPELL_KEYS, strict=False):
            tip = (
                f'{spell.name}\n{spell.text} Range {spell.range:g}"; needs {spell.number} on '
                f"{spell_pool(self.battle, id, spell)}."
            )
            chance = percent(forecast.casting(self.battle, id, spell))
            commands.append(
                Command(spell.name, partial(self._take, id, spell), key, tip, spell is self._spell, chance)
            )
        if self._spell and self._spell.target in ("spell", "friend") and self._has_options(self._spell):
            commands.append(
                Command("Other choice", self._next_option, pygame.K_e, "Where a unit offers several.")
            )
        return commands

    def _has_options(self, spell: Spell) -> bool:
        return any(isinstance(effect, profiles.Mend | profiles.Unravel) for effect in spell.effects)

    def _next_option(self) -> None:
        self._option, self.version = self._option + 1, self.version + 1

    def aim(self, id: int, pointer: Pointer) -> Preview | None:
        if self._spell is None:
            return (
                self._challenge(id, pointer.unit)
                if pointer.unit is not None and self.is_enemy(pointer.unit)
                else None
            )
        casts = list(self._casts(id, self._spell, pointer))
        legal = list(filter(self.decision.allows, casts))
        if legal:
            return self._cast(
                self._spell,
                legal[self._option % len(legal)],
                len(legal) > 1 and self._has_options(self._spell),
            )
        others = pointer.unit is not None and any(
            m in self.ready and m != id for m in self.battle.members(pointer.unit)
        )
        if others or not casts:
            return None
        return Preview(words=[*heading(self._spell.name), *refusal(self.decision.refusal(casts[0]))])

    def _casts(self, id: int, spell: Spell, pointer: Pointer) -> Iterator[Cast]:
        battle = self.battle
        if spell.target == "point":
            yield Cast(id, spell.id, point=xy(pointer.point))
            return
        members = () if pointer.unit is None else battle.members(pointer.unit)
        for index, lasting in enumerate(battle.enchantments) if spell.target == "spell" else ():
            if lasting.target in members or (
                lasting.point and abs(complex(*lasting.point) - pointer.point) <= 2
            ):
                yield Cast(id, spell.id, ends=index)
        yield from (Cast(id, spell.id, member) for member in members)

    def _cast(self, spell: Spell, order: Cast, more: bool) -> Preview:
        battle, casting = self.battle, spells.aim(self.battle, order)
        chance = percent(forecast.casting(battle, order.unit, spell))
        words = heading(f"{spell.name}{_aimed_at(battle, casting)}")
        pool = spell_pool(battle, order.unit, spell)
        words += [(f"{chance} to reach {spell.number} on {pool}", PAPER), *trait_words("You", pool)]
        bars = []
        for id, losses in forecast.spell_losses(battle, casting).items():
            average = f"{battle.name(id)}: {mean(losses):.1f} lost on average"
            words.append((average, GOOD if self.is_enemy(id) else BAD))
            bars.append(Bars(battle.units[id].side, f"{battle.name(id)}: losses", tuple(losses.tolist())))
        words += [("E for another choice here.", MUTED)] if more else []

        def draw(view: View) -> None:
            view.dashes((battle.spot(order.unit), casting.point), overlays.SELECTED, 2)
            for effect in spell.effects:
                if isinstance(effect, profiles.Mist):
                    view.ring(casting.point, effect.diameter / 2, PAPER, 2)
                elif isinstance(effect, profiles.Quake):
                    view.ring(casting.point, effect.radius, overlays.SELECTED, 2)
                    for unit, places in shaken(battle, casting.point, effect).items():
                        for place in places:
                            view.ring(battle.formation(unit).places[place], 0.42, overlays.DANGER, 3)

        return Preview(
            self.giving(order),
            words,
            draw,
            Odds(spell.name, chance, tuple(bars[:2]), "" if bars else spell.text),
        )

    def _challenge(self, id: int, at: int) -> Preview:
        order = Challenge(id, self.battle.members(at)[-1])
        if reason := self.decision.refusal(order):
            return Preview(words=refusal(reason))
        words, panel = duel_odds(self.battle, id, order.target)
        return Preview(
            self.giving(order), heading(f"Challenge {self.battle.name(order.target)}") + words, odds=panel
        )

    def draw_under(self, view: View) -> None:
        if self.selected is not None and not self.in_dust:
            for line in self._range:
                view.dashes(line, "#5b4682", 2)
            for id in self._marked:
                overlays.outline(view, self.battle.formation(id), overlays.ENCHANTED, 3, 0.3)
