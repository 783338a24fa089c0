"""Small things on a table: dice, cards, and the interface's own knocks."""

from game.art.sounds.waves import Chance, Wave, burst, layered, rush, struck, together


def knock(chance: Chance, hertz: float, decay: float = 0.012) -> Wave:
    modes = (hertz, decay, 1), (hertz * 1.58, decay * 0.6, 0.45), (hertz * 2.46, decay * 0.4, 0.25)
    return together(struck(modes), 0.35 * burst(chance, hertz * 1.4, decay / 4))


def click(chance: Chance) -> Wave:
    return knock(chance, chance.uniform(690, 750), 0.009)


def refuse(chance: Chance) -> Wave:
    return layered([(0, knock(chance, 294, 0.025)), (0.11, knock(chance, 220, 0.035))])


def clappers(chance: Chance) -> Wave:
    """Hyoshigi, the two blocks that call for attention at a play or a bout."""
    return layered((at, level * knock(chance, 1175, 0.028)) for at, level in ((0, 0.8), (0.2, 1)))


def card(chance: Chance) -> Wave:
    slide = 0.3 * rush(chance, (900, 1700), 0.09, 0.7)
    return layered(
        [(0, slide), (0.075, together(burst(chance, 750, 0.008), 0.6 * burst(chance, 240, 0.014)))]
    )


def _die(chance: Chance) -> Wave:
    """Each bounce is lower and sooner than the last, and it ends by rocking on its edges."""
    hertz, flight, at, force = chance.uniform(1250, 1900), chance.uniform(0.09, 0.14), 0.0, 1.0
    bounces = []
    while flight > 0.014:
        corner = knock(chance, hertz * chance.uniform(0.9, 1.1), 0.0045)
        tray = struck([(310, 0.014, 0.3), (545, 0.01, 0.35), (870, 0.007, 0.3)])
        bounces.append((at, force * chance.uniform(0.6, 1) * together(corner, tray)))
        at, flight, force = at + flight * chance.uniform(0.8, 1.2), flight * 0.76, force * 0.8
    return layered(bounces)


def dice(chance: Chance) -> Wave:
    return layered((0.035 * n + chance.uniform(0, 0.02) * bool(n), _die(chance)) for n in range(4))
