"""The picture on each kind of chit. Each lies within x -8..8, and stands on y = 7 with its top at -7."""

from collections.abc import Callable

from game.art.campaign.stencil import Stencil
from game.art.outlines import SIDES, flip
from game.art.pictures.sketch import points
from game.rules.campaign.setup import Kind

_LINE = 0.32


def silhouette(kind: Kind) -> Stencil:
    """A kind with no picture of its own borrows that of one which plays like it, or shows a flag bearer."""
    likeness = (
        (kind.ship, _junk),
        (kind.hero, _hero),
        (kind.die == "magic", _shugenja),
        (kind.die == "siege", _siege_engine),
        (kind.moves > 1, _cavalry),
    )
    stencil = Stencil()
    _DRAWINGS.get(kind.id, next((draw for alike, draw in likeness if alike), _flag_bearer))(stencil)
    return stencil


def _body(s: Stencil) -> None:
    s.twin("0,-0.6 0.8,-0.4 1,0.5 3,0.9 3.1,3 2.3,5 2.9,7.4! 0,7.4")
    s.dot(0.1 - 1.5j, 1.5, 1.7)
    s.stroke("-2.6,5.2 0,5.5 2.6,5.2", _LINE, cut=True)


def _collar(s: Stencil) -> None:
    s.stroke("1.3,0.5 0.2,2.6 -1.4,4.9", _LINE, cut=True)
    s.stroke("-1.2,0.5 0.1,2.5", _LINE, cut=True)


def _cuirass(s: Stencil) -> None:
    for y in (2.4, 3.8):
        s.stroke([-1.8 + y * 1j, (y + 0.3) * 1j, 1.8 + y * 1j], _LINE, cut=True)


def _jingasa(s: Stencil) -> None:
    s.blob("0.1,-5! 2,-3.5 4.6,-2.2! 0,-1.6 -4.4,-2.2! -1.8,-3.5")
    s.stroke("-1.7,-1.6 0,-1.45 1.9,-1.6", _LINE, cut=True)


def _shoulder_guards(s: Stencil) -> None:
    for side in SIDES:
        s.block(flip(points("2.4,0.4 4.4,0.5 5.7,4.4 3.2,5"), side))
        for line in ("2.3,0.6 3,5", "2.7,2 5,1.7", "2.9,3.4 5.5,3"):
            s.stroke(flip(points(line), side), _LINE, cut=True)


def _kabuto(s: Stencil) -> None:
    s.twin("0,-4 1.7,-3.8 2.2,-2.2 3.7,-0.3! 1.4,-0.2 0,0")
    s.block("-1.2,-1.8 0,-1.5 1.2,-1.8 1,-1.1 0,-0.95 -1,-1.1", cut=True)


def _spear(s: Stencil, butt: complex, point: complex, width: float = 0.62) -> None:
    along = (point - butt) / abs(point - butt)
    s.stroke([butt, point - 2 * along], width)
    s.stroke([point - 3 * along, point], (0.5, 1.35, 0.9, 0))


def _levy(s: Stencil) -> None:
    with s.at(-1.6):
        _body(s)
        _collar(s)
        s.dot(-0.3 - 3.6j, 0.6, 0.8)
        s.stroke("-1.5,-2 1.7,-2.2", 0.42, cut=True)
        s.stroke("-1.3,-2 -2.4,-2.6 -3.4,-2.2", (0.6, 0.7, 0.1))
        s.stroke("-1.3,-2 -2.2,-1.4 -3,-0.6", (0.6, 0.7, 0.1))
        s.stroke("-2.4,1.5 -4.6,3.8 -2.4,5.6", (1.7, 1.3, 1))
        s.stroke("2.4,1.6 4,4 6.2,2.2", (1.7, 1.3, 1.1))
    s.stroke("4.4,7.4 4.8,-6.8", (0.75, 0.75, 0.75, 0.35))
    s.stroke("2.9,-6.6 2.6,-2.8 4.7,-2.4 6.8,-2.7 6.7,-6.5", (0.3, 0.8, 0.8, 0.8, 0.3))


def _militia(s: Stencil) -> None:
    with s.at(-1.2):
        _body(s)
        _collar(s)
        s.blob("-2.9,-1.9! -2.2,-4 0.1,-4.6 2.4,-4 3.1,-1.9!")
        s.stroke("-1.7,-1.7 1.9,-1.7", _LINE, cut=True)
        s.stroke("-2.4,1.6 -4.6,3.8 -5,0.8", (1.7, 1.3, 1.1))
        s.stroke("-5.1,2.4 -4.6,-2.6", (0.6, 0.8, 1.5))
        s.dot(-4.6 - 2.6j, 0.75)
    s.block("1.1,-1.5 7.3,-1.5 7.7,7.4 0.7,7.4", cut=True)
    s.block("1.6,-1 6.8,-1 7.2,7.4 1.2,7.4")
    for y in (0.8j, 2.3j):
        s.stroke([2 + y, 6.4 + y], 0.75, cut=True)


def _ashigaru(s: Stencil) -> None:
    with s.at(-1.2):
        _body(s)
        _cuirass(s)
        _jingasa(s)
        s.stroke("-2.5,1.5 -4.6,3.8 -2.8,5.8", (1.8, 1.4, 1.1))
        s.stroke("2.5,1.6 4,3.8 6.2,1.6", (1.8, 1.4, 1.2))
    _spear(s, 4.2 + 7.4j, 5.9 - 7.2j, 0.75)


def _pikemen(s: Stencil) -> None:
    for x in (-5.2, -0.9, 3.4):
        _spear(s, x + 0.6 + 7.4j, x + 4.9 - 7j)
        with s.at(x + 3.5j, 0, 0.54):
            _body(s)
            _jingasa(s)


def _archers(s: Stencil) -> None:
    with s.at(-2 + 0.3j):
        _body(s)
        _cuirass(s)
        s.blob("-1.5,-2.2! -2.4,-5 -0.6,-5.4 1.5,-2.6!")
        s.stroke("2,1.5 7.6,0.6", (1.8, 1.1))
        s.stroke("-2,1.6 -5.6,0.2 -5,-0.6 -1.4,-0.2", (1.8, 1.4, 1))
    s.stroke("1.6,-7.2 3.6,-6 5.9,-2.4 5.9,2.6 4.4,6 2.8,7.2", (0.45, 0.95, 1, 0.55))
    s.stroke("1.8,-7 -2.6,0", 0.24)
    s.stroke("0,4 2.9,7.1", 0.24)
    s.stroke("-2,-0.2 7,-0.4", 0.42)
    s.block("6.8,-1.2 8.6,-0.45 6.8,0.4")


def _samurai(s: Stencil) -> None:
    with s.at(-1.4 + 0.3j):
        _body(s)
        _shoulder_guards(s)
        _cuirass(s)
        _kabuto(s)
        s.stroke("-2.9,-6.2 -1.8,-3.9 1.8,-3.9 2.9,-6.2", (0.1, 1, 1, 0.1))
    s.stroke("2.4,5 4.4,6 5.6,3.6", 1.25)
    s.stroke("5.2,5.4 5.8,2.2", 0.8)
    s.stroke("4.6,2 7,2.4", 0.6)
    s.stroke("5.8,2 6.7,-2.6 6,-7.2", (0.95, 0.95, 0.9, 0.8, 0.1))


def _cavalry(s: Stencil) -> None:
    s.blob(
        "-5.6,7.4! -5,1.6 -2.8,-2.8 0.4,-4.7! 0.5,-7! 1.9,-5! 2.8,-6.6! 3.1,-4.2! 4.6,-2.4 6.2,0.2"
        " 7.9,2.2 7.2,3.7 5.6,3.8 4.4,2 2.4,1.6 1.4,0.6! 1.2,3 2.8,5.2 3.2,7.4!"
    )
    for root, tip in (
        (-0.2 - 4.4j, -3.6 - 5.2j),
        (-1.8 - 3j, -5.6 - 3j),
        (-3.2 - 1j, -7 - 0.4j),
        (-4.2 + 1.4j, -7.8 + 2.4j),
        (-4.8 + 3.8j, -8 + 5.2j),
    ):
        s.stroke([root, (root + tip) / 2 - 0.7j, tip], (2.2, 1.5, 0))
    s.dot(3.2 - 2j, 0.5, cut=True)
    s.dot(6.9 + 2.2j, 0.3, cut=True)
    for strap in (
        "6.2,0.2 4.8,2.4",
        "1,-4 1.4,-1 5.4,1.4",
        "5,2 0,4.6 -4.6,4.4",
        "-0.2,-3.9 -2.8,-1 -4.2,3.6",
    ):
        s.stroke(strap, _LINE, cut=True)


def _hero(s: Stencil) -> None:
    with s.at(-1.7 + 0.9j):
        _body(s)
        _shoulder_guards(s)
        _kabuto(s)
        s.dot(3j, 1.1, cut=True)
        s.dot(3j, 0.65)
        for side in SIDES:
            s.stroke(flip(points("0.6,-3.4 2.8,-4.4 3.4,-6.2 2.6,-8"), side), (1.1, 1, 0.8, 0.15))
            s.stroke(flip(points("2.6,-4.4 4.2,-4.8 4.8,-6.4"), side), (0.8, 0.6, 0.1))
            s.stroke(flip(points("1.8,-4 1.5,-5.2 1,-6.2"), side), (0.7, 0.6, 0.1))
    s.stroke("2.6,5.6 4.6,6.4 5.4,3.8", 1.25)
    with s.at(5.8 - 1.2j, 8):
        s.stroke("0,-3.4 0,6", 0.65)
        s.twin("0,-2.7 1.8,-3 2.6,-1.4 1.6,0 2.4,1.4 1.6,2.5 0,2.3")
        s.dot(-0.7j, 0.9, cut=True)


def _shugenja(s: Stencil) -> None:
    with s.at(-1.8 + 0.6j):
        _body(s)
        s.blob("-1.3,-2.4! -1.9,-5.6 -1.4,-7.6 0.6,-7.2 1.5,-2.6!")
        s.stroke("-1.5,-2.4 1.7,-2.6", _LINE, cut=True)
        s.blob("-1.6,0.6! -4,1.4 -6,6.8! -3,6.8 -2,4!")
        s.blob("1.6,0.6! 4,1.8 6.6,1.6! 6.6,4 5.6,6.8! 3.4,6 2,4!")
        _collar(s)
        s.stroke("6,2.2 8.4,1.6", (1, 0.5))
    s.blob("5.4,0.9 3.2,-0.2 3,-2.4 4,-4! 4.4,-2.8! 5.2,-4.4 5,-6.8! 7,-4.8 6.9,-3! 7.8,-3.8! 8,-1.4 7.2,0.4")
    s.blob("5.5,0 4.4,-0.7 5.6,-2.8! 6.6,-0.8", cut=True)


def _siege_engine(s: Stencil) -> None:
    s.stroke("-6.6,4.6 6.6,4.6", 1.2)
    for foot in (-3.4, 4):
        s.stroke([foot + 4.6j, 0.4 - 1.6j], 1)
    s.stroke("-2,2.2 2.6,2.2", 0.6)
    s.stroke("-4.6,1.2 5.6,-4.6", (1.2, 0.7))
    s.block("-6.6,0.4 -3.6,0.4 -3.4,3.3 -6.8,3.3")
    s.stroke("4.6,-4.2 6.6,-3.6 8,-5.2", 0.6)
    s.dot(6 - 5.6j, 1.25)
    s.dot(0.4 - 1.6j, 1.05)
    s.dot(0.4 - 1.6j, 0.35, cut=True)
    for x in (-4.2, 4.4):
        s.dot(x + 5.3j, 2.05, cut=True)
        s.dot(x + 5.3j, 1.7)
        s.dot(x + 5.3j, 0.55, cut=True)


def _junk(s: Stencil) -> None:
    s.blob("-7.8,1.2! -4.4,1.6! -4,3.2! 3,3.6 8.2,1.8! 6.4,5 4.4,6.4! -5.4,6.4! -7,4.2")
    s.stroke("-6.6,4 0,5 6.4,3.8", _LINE, cut=True)
    s.blob("-2,-5.2! 2.4,-7.2! 3.6,-3 3.4,2.4! -3.4,2.2! -3.2,-2")
    s.blob("4.6,-2.4! 6.6,-3.8! 7.4,-1.4 7,1! 4.4,1.8!")
    for left, right in ((-3.4, -4.7), (-1.6, -2.3), (0.3, 0)):
        s.stroke([-3.6 + left * 1j, 3.8 + right * 1j], 0.42, cut=True)
    s.stroke("0.4,-6.6 0.4,4", 0.5)
    s.stroke("5.6,0 5.4,3.4", 0.45)


def _plague(s: Stencil) -> None:
    s.blob("-4.4,6 -5.4,2.4 -3.2,-1.6 0.6,-1.8 3.2,0 5.2,0.4 8.4,3.4! 5,4.2 2.6,5 -1,5.8")
    s.dot(3.6 - 0.6j, 1.35, 1.55)
    s.dot(3.6 - 0.5j, 0.55, 0.75, cut=True)
    s.dot(5.5 + 2.1j, 0.45, cut=True)
    s.stroke("-4.4,4.6 -8,4 -8,-1 -3,-4.6 1.4,-3.6 3.4,-6.4", (1.1, 0.8, 0.6, 0.2))
    s.stroke("-2.6,5 -3,6.7 0,6.7", 0.9)
    s.stroke("2.6,4.4 2.8,6.6 4.8,6.7", 0.8)
    s.stroke("-2.8,1.8 -0.6,2 0,5", _LINE, cut=True)


def _flag_bearer(s: Stencil) -> None:
    with s.at(-2.6):
        _body(s)
        _cuirass(s)
        _jingasa(s)
        s.stroke("2.5,1.6 3.8,4.4 5.6,3.4", (1.8, 1.4, 1.2))
    s.stroke("3,7.4 3,-7", 0.6)
    s.block("3.6,-6.6 7.4,-6.6 7.4,2.8 5.5,1.4 3.6,2.8")
    s.dot(5.5 - 3.6j, 1.15, cut=True)


_DRAWINGS: dict[str, Callable[[Stencil], None]] = {
    "levy": _levy,
    "militia": _militia,
    "ashigaru": _ashigaru,
    "pikemen": _pikemen,
    "archers": _archers,
    "samurai": _samurai,
    "cavalry": _cavalry,
    "hero": _hero,
    "shugenja": _shugenja,
    "siege-engine": _siege_engine,
    "war-junk": _junk,
    "plague": _plague,
}
