"""What Skirmish brings to a levy."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.content.skirmish.kit import Card, endowment
from game.content.skirmish.rosters import Roster
from game.content.tabletop.levies import Levies, Role
from game.rules.factions import Faction
from game.rules.skirmish import deployment
from game.rules.skirmish.profiles import Power, Profile
from game.rules.skirmish.setup import MAX_ON_A_CARD, Muster
from game.rules.skirmish.state import Skirmish
from game.table.formations import Pose


def _role(card: Muster) -> Role:
    profile = card.profile
    return {
        "giant": 8 * profile.giant,
        "character": 4 * (profile.type == "character"),
        "regular": 0.7 * (profile.type == "regular"),
        "mage": 2.5 * bool(profile.pow),
        "scout": 1.5 * any(rank.ability == "scout" for rank in profile.abilities),
        "shoots": 1.2 * bool(card.bow),
        "mounted": 0.7 * (profile.size == "mounted"),
    }


def _sizes(card: Muster) -> Iterator[Muster]:
    most = MAX_ON_A_CARD if card.profile.type == "regular" else 1
    return (replace(card, models=models) for models in range(1, most + 1))


def _line(profile: Profile, roster: Roster, faction: Faction) -> Card:
    """With the first kiho, path and tactical cards that are open to it, its faction's before others."""
    bare = Muster(profile.name, profile)

    def first(section: str, count: int) -> list[Power]:
        shelf = [power for power in roster.section(section).values() if not power.needs]
        return [p for owner in (faction.id, None) for p in shelf if p.faction == owner][: max(0, count)]

    kiho, spells = (
        first("kiho", endowment(bare, roster, "kiho")),
        first("spells", endowment(bare, roster, "spells")),
    )
    return Card(
        profile.id,
        kiho=kiho[0].id if kiho else None,
        path=profile.path or (spells[0].element if spells else None),
        cards=tuple(card.id for card in first("cards", endowment(bare, roster, "tactician"))),
    )


def _unique(card: Muster) -> bool:
    return card.profile.type == "character" and not card.profile.giant


def _stand(game: Skirmish, card: int, pose: Pose) -> None:
    deployment.field(game, card, deployment.placed(game, card, pose, in_zone=False))


def _portable(card: Muster, roster: Roster) -> Muster:
    tactics = tuple(id for id in card.tactics if not roster.powers[id].needs)
    return replace(card, kit=tuple(power for power in card.kit if not power.needs), tactics=tactics)


LEVIES = Levies(_role, _sizes, _line, _unique, _stand, _portable)
