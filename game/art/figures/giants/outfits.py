"""Gives a giant the parts that its name asks for: a man's, enlarged."""

from functools import lru_cache, partial

from game.art.figures.armoury import weapon_for
from game.art.figures.giants.build import Build
from game.art.figures.giants.golem import GOLEM
from game.art.figures.giants.ogre import OGRE
from game.art.figures.giants.oni import ONI
from game.art.figures.giants.titan import TITAN
from game.art.figures.helm_crests import CRESTS
from game.art.figures.look import Look, Painter
from game.art.figures.wardrobe import BACKS, dyed, together
from game.art.sculpt import Model
from game.content.figures import outfit

GIANTS = {"ogre": OGRE, "golem": GOLEM, "oni": ONI, "titan": TITAN}
_BUILDS = {"small": 2 / 3, "huge": 1.12, "towering": 1.5}


@lru_cache(maxsize=64)
def build_for(figure: str) -> Build:
    kind, parts = outfit(figure)
    build = GIANTS[kind]
    if size := parts.get("build"):
        # A small oni stands on an ogre's base, a small titan on an oni's, and a small ogre on a horse's.
        build = build._replace(base=max(build.base * _BUILDS[size.word], build.base - 1, 1.5))
    if crest := parts.get("crest"):
        crown = partial(_enlarged, dyed(CRESTS[crest.word], crest), -0.34j, 1.7)
        build = build._replace(face=together(build.face, crown))
    if back := parts.get("back"):
        build = build._replace(wings=partial(_enlarged, dyed(together(BACKS[back.word]), back), 0.1j, 2.6))
    if arm := parts.get("weapon"):
        weapon = weapon_for(arm.word, mounted=False)
        size_in_hand = min(2.6, 1.8 / weapon.span[1])
        build = build._replace(weapon=partial(_enlarged, dyed(weapon.paint, arm), 0j, size_in_hand))
    return build


def _enlarged(painter: Painter, at: complex, scale: float, model: Model, look: Look) -> None:
    with model.at(at, 0, scale):
        painter(model, look._replace(fine=True))
