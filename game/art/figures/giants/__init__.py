"""The figures that are large enough to have faces and muscles: the ogre and the three giants."""

from game.art.dyes import colour_of, recolouring
from game.art.figures.giants.lying import knocked_down, slain
from game.art.figures.giants.outfits import build_for
from game.art.figures.giants.standing import on_its_feet
from game.art.figures.look import Look
from game.art.sculpt import Model
from game.content.figures import outfit

_ARRANGEMENTS = {"fallen": knocked_down, "slain": slain}


def giant(model: Model, figure: str, look: Look) -> None:
    build, skin = build_for(figure), outfit(figure).parts.get("skin")
    with (
        model.at(scale=build.scale),
        recolouring(model, build.hides, colour_of(skin)),
    ):
        _ARRANGEMENTS.get(look.pose, on_its_feet)(model, build, look)
