"""What the muster tray offers in a province, and why it refuses the rest."""

from functools import partial

from game.rules.campaign import mustering
from game.rules.campaign.orders import Muster, Promote
from game.rules.campaign.setup import Kind
from game.rules.campaign.state import Chit
from game.rules.campaign.turns import Turn
from game.ui.campaign.shop import Shop, Ware
from game.ui.campaign.words import about_kind, icons
from game.ui.play.presenter import Desk
from game.ui.widgets import Command


def open_shops(turn: Turn, desk: Desk) -> dict[int, Shop]:
    """By province: those in which the clan could buy something now."""
    held = (id for id in turn.war.holdings(turn.side) if not mustering.why_not_here(turn.war, id))
    offered = {id: _shop(turn, id, desk) for id in held}
    return {id: s for id, s in offered.items() if any(w.command.action for w in s.musters + s.promotions)}


def _shop(turn: Turn, province: int, desk: Desk) -> Shop:
    war = turn.war
    near = province, *(id for id in war.board.ways[province] if war.province(id).sea)
    green = (chit for id in near for chit in war.stack(id) if chit.side == turn.side and not chit.veteran)
    return Shop(
        war.province(province).name,
        f"{war.koku[turn.side]} koku",
        tuple(_muster(turn, province, kind, desk) for kind in war.setup.sides[turn.side].kinds),
        tuple(_promotion(turn, chit, desk) for chit in green),
    )


def _muster(turn: Turn, province: int, kind: Kind, desk: Desk) -> Ware:
    seas = mustering.harbours(turn.war, province) if kind.ship else []
    orders = [Muster(kind.id, province, sea) for sea in seas] or [Muster(kind.id, province)]
    launches = [
        Command(turn.war.province(sea).name, partial(desk.give, o))
        for sea, o in zip(seas, orders, strict=False)
    ]
    buy = partial(desk.offer, "Launch it on", launches) if len(seas) > 1 else partial(desk.give, orders[0])
    refusal = turn.refusal(orders[0])
    tip = f"{kind.name}: {kind.cost} koku\n{refusal or ''}\n{about_kind(kind)}".replace("\n\n", "\n")
    return Ware(kind, Command(f"Muster {kind.name}", None if refusal else buy, tip=tip))


def _promotion(turn: Turn, chit: Chit, desk: Desk) -> Ware:
    kind, order = turn.war.kind(chit), Promote(chit.id)
    refusal = turn.refusal(order)
    gain = f"It turns over to {icons(kind.veteran)}, and takes two hits. It cannot act this turn."
    tip = f"Promote {kind.name}\n{refusal or gain}"
    return Ware(
        kind, Command(f"Promote {kind.name}", None if refusal else partial(desk.give, order), tip=tip)
    )
