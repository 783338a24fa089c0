"""The limbs, trunk and features that the oni, the titan and the ogre share, each in its own hide."""

from typing import NamedTuple

import numpy as np

from game.art.brush import Colour, mix
from game.art.figures.giants.build import Joints, eyes_shut
from game.art.figures.giants.standing import bearing
from game.art.figures.look import Look
from game.art.outlines import SIDES, box, curve, flip, mirrored, oval, turn
from game.art.palette import BONE, INK, PAPER
from game.art.sculpt import Model


class Flesh(NamedTuple):
    hide: str
    marks: str
    """The colour of its creases and curls."""
    band: str
    """The metal of its bracelets."""

    @property
    def belly(self) -> Colour:
        return mix(self.hide, BONE, 0.16)

    @property
    def cheek(self) -> Colour:
        return mix(self.hide, "#ffd9a0", 0.1)

    @property
    def hides(self) -> tuple[Colour, ...]:
        return self.hide, self.belly, self.cheek

    def leg(self, model: Model, look: Look, joints: Joints) -> None:
        hip, knee, ankle = joints
        _muscle(model, knee, ankle, (0.4, 0.52, 0.4, 0.3), self.hide, 0.08)
        _muscle(model, hip, knee, (0.6, 0.72, 0.62, 0.44), self.hide, 0.12)

    def arm(self, model: Model, look: Look, joints: Joints) -> None:
        shoulder, elbow, wrist = joints
        _muscle(model, elbow, wrist, (0.46, 0.56, 0.44, 0.3), self.hide, 0.24)
        _muscle(model, shoulder, elbow, (0.5, 0.62, 0.56, 0.42), self.hide, 0.3)
        with model.at(wrist + (elbow - wrist) * 0.34, bearing(joints)):
            model.solid(box(0, 0.5, 0.2), self.band, 0.36, 0.02)
            model.paint(box(0, 0.5, 0.08), look.faction.armour)

    def foot(self, model: Model, look: Look) -> None:
        for x in (-0.16, 0, 0.16):
            tip = x * 1.3 - 0.56j + abs(x) * 0.4j
            model.solid([x - 0.07 - 0.28j, tip, x + 0.07 - 0.28j], BONE, 0.02, 0)
        sole = mirrored([0.14 - 0.4j, 0.32 - 0.28j, 0.19 + 0.04j, 0.17 + 0.27j])
        model.solid(curve(sole, True), self.hide, 0.04, 0.08)

    def open_hand(self, model: Model, look: Look) -> None:
        for angle, length in ((-48, 0.4), (-14, 0.48), (20, 0.46), (78, 0.36)):
            with model.at(0, angle):
                tip = -1j * length
                model.solid([tip - 0.06 + 0.08j, tip + 0.05 - 0.16j, tip + 0.06 + 0.08j], BONE, 0.34, 0)
                model.limb([0, tip * 0.6 - 0.03, tip + 0.03j], [0.18, 0.17, 0.13], self.hide, 0.36)
        model.ball(0, 0.23, self.hide, 0.42)

    def fist(self, model: Model, look: Look) -> None:
        model.solid(oval(0, 0.27, 0.25), self.hide, 0.66, 0.12)
        for x in (-0.12, 0, 0.12):
            model.line([x - 0.23j, x * 0.9 - 0.04j], [0.04, 0.015], self.marks)

    def back(self, model: Model, look: Look) -> None:
        trunk = mirrored([0.4 - 0.48j, 1.1 - 0.28j, 0.96 + 0.42j, 0.44 + 0.9j])
        model.solid(curve(trunk, True), self.hide, 0.3, 0.2)
        for side in SIDES:
            model.solid(oval(0.36 * side + 0.36j, 0.36, 0.36), self.hide, 0.4, 0.1)
            model.ball(0.9 * side + 0.02j, 0.42, self.hide, 0.46)
            for curl in (0.92 - 0.14j, 1.06 + 0.14j):
                model.line(flip(oval(curl, 0.1, None, -120, 140), side), [0.005, 0.045, 0.005], self.marks)

    def chest(self, model: Model, look: Look) -> None:
        trunk = mirrored([0.3 - 0.86j, 1.06 - 0.62j, 0.74 + 0.1j, 0.7 + 0.6j, 0.3 + 0.84j])
        model.solid(curve(trunk, True), self.hide, 0.3, 0.2)
        model.solid(oval(0.3j, 0.54, 0.5), self.belly, 0.36, 0.1)
        model.line([0.02j, 0.6j], [0.04, 0.01], self.marks)
        for y in (0.22j, 0.44j):
            model.line([y - 0.3, y + 0.06j, y + 0.3], [0.01, 0.04, 0.01], self.marks)
        for side in SIDES:
            model.ball(0.82 * side - 0.48j, 0.36, self.hide, 0.4)
            model.solid(oval(0.36 * side - 0.28j, 0.38, 0.31), self.hide, 0.46, 0.1)

    def skull(self, model: Model) -> None:
        for side in SIDES:
            model.solid(flip([0.34 - 0.14j, 0.62 - 0.16j, 0.38 + 0.16j], side), self.hide, 0.7, 0)
        jaw = mirrored([0.2 - 0.42j, 0.43 - 0.26j, 0.38 + 0.02j, 0.48 + 0.28j, 0.22 + 0.58j])
        model.solid(curve(jaw, True), self.cheek, 0.8, 0.14)

    def nose(self, model: Model) -> None:
        model.solid(curve(mirrored([0.04 - 0.06j, 0.17 + 0.12j, 0.05 + 0.17j]), True), self.hide, 0.92, 0.05)


def _muscle(
    model: Model, start: complex, end: complex, widths: tuple[float, ...], colour: Colour, z: float
) -> None:
    """A limb with rounded ends, so that two of them make a joint."""
    along = (end - start) / abs(end - start)
    spine = np.linspace(start, end, len(widths))
    side = 0.5j * along * np.array(widths)
    tips = start - along * widths[0] * 0.55, end + along * widths[-1] * 0.55
    outline = curve([tips[0], *(spine + side), tips[1], *(spine - side)[::-1]], True)
    ridge = start + along * ((outline - start) / along).real.clip(0, abs(end - start))
    model.solid(outline, colour, z, 0.15, spine=ridge)


def glare(model: Model, look: Look, iris: Colour, brow: Colour) -> None:
    for side in SIDES:
        if look.pose == "fallen":
            model.solid(oval(0.2 * side - 0.02j, 0.13), PAPER, 0.86, 0)
            for stroke in (0.08 + 0.08j, 0.08 - 0.08j):
                model.line(0.2 * side - 0.02j + np.array([stroke, -stroke]), 0.05, INK)
            continue
        if eyes_shut(look):
            model.line(flip([0.08 - 0.02j, 0.2 + 0.04j, 0.33 - 0.06j], side), [0.03, 0.06, 0.03], INK)
        else:
            model.solid(flip([0.06, 0.17 + 0.06j, 0.3 + 0.01j, 0.35 - 0.16j], side), iris, 0.86, 0)
            model.paint(oval(0.2 * side - 0.025j, 0.042), INK)
        model.line(flip([0.03 - 0.03j, 0.2 - 0.13j, 0.42 - 0.26j], side), [0.05, 0.12, 0.03], brow)


def roar(model: Model, look: Look, throat: Colour) -> None:
    gape = 0.4 if eyes_shut(look) else 0.56 if look.pose == "strike" else 0.5
    mouth = mirrored([0.1 + 0.22j, 0.4 + 0.1j, 0.3 + gape * 0.86j, 0.1 + gape * 1j])
    model.solid(curve(mouth, True), throat, 0.8, 0)
    for side in SIDES:
        model.paint(flip([0.17 + 0.18j, 0.24 + 0.43j, 0.32 + 0.16j], side), PAPER)
        model.paint(flip([0.01 + 0.21j, 0.07 + 0.31j, 0.14 + 0.2j], side), PAPER)
        model.paint(flip(gape * 1j + np.array([0.03 - 0.02j, 0.11 - 0.16j, 0.18 - 0.04j]), side), PAPER)


def mane(model: Model, look: Look, layers: tuple[tuple[float, Colour], ...], spread: float) -> None:
    """Rings of flame-like locks behind a face, `spread` degrees to each side of its crown."""
    for ring, (length, colour) in enumerate(layers):
        bearings = np.linspace(-spread, spread, round(spread / 9) - ring) * (1 - 0.08 * ring)
        edge = [0.2j]
        for n, angle in enumerate(bearings):
            ray, hook = (
                -1j * turn(angle) * length * (1 - 0.12 * (n % 2)),
                -12 * angle / spread + 5 * look.sway,
            )
            edge += [0.76 * ray * turn(-9), 0.88 * ray * turn(-5), ray * turn(hook), 0.86 * ray * turn(7)]
        model.solid(np.array(edge) - 0.08j, colour, 0.6 + 0.06 * ring, 0)
