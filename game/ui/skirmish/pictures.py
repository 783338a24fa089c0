"""Which picture stands for a power or an ability."""

from collections.abc import Iterator, Mapping

from game.content.illustrating import illustration, word_of
from game.rules.skirmish.profiles import Ability, Power


def _words(source: Power | Ability, known: Mapping[str, Ability]) -> Iterator[str]:
    granted = (known[rank.ability] for rank in source.grants if rank.ability in known)
    return (gives.what for each in (source, *granted) for gives in each.gives)


def of_power(power: Power, known: Mapping[str, Ability]) -> str:
    held = [power.weapon or "", "bow" * bool(power.bow)]
    words = *held, *map(word_of, power.deeds), *_words(power, known)
    backdrop = power.look or ("lacquer" if power.kind in ("item", "option") else None)
    return power.picture or illustration(power.id, words, backdrop)


def of_ability(ability: Ability, known: Mapping[str, Ability]) -> str:
    return illustration(ability.id, _words(ability, known))
