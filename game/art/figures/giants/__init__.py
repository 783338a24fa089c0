"""The figures that are large enough to have faces and muscles: the ogre and the three giants."""

from game.art.figures.giants.build import Build
from game.art.figures.giants.golem import GOLEM
from game.art.figures.giants.lying import knocked_down, slain
from game.art.figures.giants.ogre import OGRE
from game.art.figures.giants.oni import ONI
from game.art.figures.giants.standing import on_its_feet
from game.art.figures.giants.titan import TITAN
from game.art.figures.look import Look
from game.art.sculpt import Model

GIANTS = {"ogre": OGRE, "golem": GOLEM, "oni": ONI, "titan": TITAN}

_ARRANGEMENTS = {"fallen": knocked_down, "slain": slain}


def giant(model: Model, build: Build, look: Look) -> None:
    with model.at(scale=build.scale):
        _ARRANGEMENTS.get(look.pose, on_its_feet)(model, build, look)
