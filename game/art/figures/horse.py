"""Horses and their riders. The rider is small: it is the neck, head and rump that say 'horse'."""

import numpy as np

from game.art.brush import lightness, mix
from game.art.dyes import dyeing
from game.art.figures.foot import bent_double, laid_down, prone, upper_body
from game.art.figures.kits import Kit
from game.art.figures.look import Look
from game.art.outlines import SIDES, box, curve, flip, mirrored, oval
from game.art.palette import BRASS, DARK_WOOD, GOLD, INK, IRON, PAPER
from game.art.sculpt import Model
from game.content.figures import Worn

_STANDING = (-0.2 - 0.42j, 0.2 - 0.38j, -0.24 + 0.68j, 0.24 + 0.7j)
_GALLOPING = (-0.22 - 0.78j, 0.22 - 0.6j, -0.22 + 0.86j, 0.22 + 1.0j)


def on_horseback(model: Model, kit: Kit, look: Look, trooper: bool, mount: Worn | None) -> None:
    # A personality's horse has to fit a round base an inch and a half across.
    size = 0.92 if trooper else 0.84
    if look.pose == "fallen":
        with model.at(-0.12, 0, size), dyeing(model, mount, look.faction):
            _fallen_horse(model, look)
        with model.at(0.3 + 0.15j, 24, 0.66):
            prone(model, kit, look)
        return
    breed = mount.word if mount else "horse"
    with model.at(0.04j, 0, size * (0.9 if breed == "pony" else 1)), dyeing(model, mount, look.faction):
        _horse(model, look, breed, caparisoned=not trooper and breed == "horse")
    with model.at(0.08j, 0, 0.76 if trooper else 0.92 * kit.scale):
        if look.pose == "bowed":
            if kit.shows_weapon:
                laid_down(model, kit, look, 0.56, 1.6)
            bent_double(model, kit, look)
        else:
            upper_body(model, kit, look)


def _horse(model: Model, look: Look, breed: str, caparisoned: bool) -> None:
    coat, running = look.faction.horse, look.pose in ("stride", "strike", "flee")
    swish = look.sway * 0.06 + (0.08 if running else 0)
    model.limb([0.7j, swish + 0.86j, -swish + 1.04j], [0.08, 0.17, 0.03], mix(coat, INK, 0.78), 0.2)
    for hoof in _GALLOPING if running else _STANDING if look.fine else ():
        model.limb([hoof * 0.5, hoof], [0.17, 0.08], coat, 0.05)
        model.solid(oval(hoof, 0.05)[::3], IRON, 0.05, 0)
    barrel = mirrored([0.12 - 0.48j, 0.29 - 0.28j, 0.22 + 0.1j, 0.33 + 0.56j, 0.15 + 0.82j])
    model.solid(curve(barrel, True), coat, 0.12, 0.2)
    if breed == "barding":
        _barding(model, look)
    elif breed == "pony":
        for patch, radius in ((0.1 + 0.6j, 0.14), (-0.15 + 0.46j, 0.1), (-0.17 - 0.26j, 0.08)):
            model.paint(oval(patch, radius, radius * 1.2), DARK_WOOD if lightness(coat) > 0.5 else PAPER)
    elif look.fine:
        _crupper(model, look)
    with model.at(-0.26j, 8 * look.sway + (34 if look.pose == "bowed" else 0)):
        _neck_and_head(model, look)
        if breed == "barding":
            _chanfron(model, look)
    if caparisoned:
        cloth = curve(mirrored([0.3 - 0.16j, 0.42 - 0.1j, 0.42 + 0.44j, 0.3 + 0.52j]), True)
        model.solid(cloth, GOLD, 0.18, 0)
        model.paint(0.18j + (cloth - 0.18j) * 0.84, look.faction.dark)
    else:
        model.solid(box(0.08j, 0.6, 0.4), look.faction.dark, 0.2, 0)


def _barding(model: Model, look: Look) -> None:
    skirt = mirrored([0.16 - 0.5j, 0.4 - 0.36j, 0.34 + 0.1j, 0.44 + 0.62j, 0.18 + 0.86j])
    model.solid(skirt, GOLD, 0.14, 0)
    model.solid(0.18j + (skirt - 0.18j) * 0.9, look.faction.armour, 0.16, 0.08)
    for y in (-0.3j, 0.42j, 0.54j, 0.66j) if look.fine else (0.56j,):
        model.line([y - 0.31, y + 0.07j, y + 0.31], 0.025 if look.fine else 0.05, look.faction.dark)


def _chanfron(model: Model, look: Look) -> None:
    model.limb([0.05j, -0.36j], [0.3, 0.2], look.faction.armour, 0.4)
    model.solid(mirrored([0.13 - 0.42j, 0.06 - 0.76j, -0.98j]), BRASS, 0.5, 0.03)


def _crupper(model: Model, look: Look) -> None:
    strap = curve([-0.28 + 0.42j, -0.2 + 0.66j, 0.2 + 0.66j, 0.28 + 0.42j])
    model.line(strap, 0.045, look.faction.armour)
    for knot in strap[2::3]:
        outward = (knot - 0.35j) / abs(knot - 0.35j)
        model.line([knot, knot + outward * 0.08], [0.015, 0.04], look.faction.armour)


def _neck_and_head(model: Model, look: Look) -> None:
    coat, mane = look.faction.horse, mix(look.faction.horse, INK, 0.78)
    model.limb([0.05j, -0.4j], [0.32, 0.19], coat, 0.22)
    skull = mirrored([0.08 - 0.3j, 0.165 - 0.45j, 0.085 - 0.66j, 0.095 - 0.82j])
    model.solid(curve(skull, True), coat, 0.36, 0.1)
    model.paint(oval(-0.765j, 0.062, 0.05), mane)
    model.line([0.08j, 0.04 - 0.2j, -0.52j], [0.08, 0.11, 0.03], mane)
    for side in SIDES:
        model.solid(flip([0.05 - 0.4j, 0.19 - 0.28j, 0.13 - 0.45j], side), coat, 0.45, 0)
        if look.fine:
            model.paint(oval(0.112 * side - 0.52j, 0.016, 0.028), INK)
            model.line(flip([0.09 - 0.65j, 0.21 - 0.35j, 0.1 + 0.08j], side), 0.016, look.faction.armour)
    if look.fine:
        model.line([-0.09 - 0.65j, 0.09 - 0.65j], 0.035, look.faction.armour)


def _fallen_horse(model: Model, look: Look) -> None:
    """On its side, with its legs to the left."""
    coat, mane = look.faction.horse, mix(look.faction.horse, INK, 0.78)
    model.limb([0.1 + 0.6j, 0.16 + 0.85j, -0.06 + 1.0j], [0.07, 0.17, 0.02], mane, 0.05)
    for hip, knee in (
        (-0.28j, -0.46 - 0.46j),
        (-0.2j, -0.48 - 0.2j),
        (0.42j, -0.42 + 0.36j),
        (0.5j, -0.4 + 0.62j),
    ):
        hoof = knee - 0.14 + 0.2j
        model.limb([hip, knee, hoof], [0.24, 0.1, 0.07], coat, 0.05)
        model.ball(hoof, 0.05, IRON, 0.06)
    model.solid(oval(0.12j, 0.27, 0.6), coat, 0.15, 0.15)
    neck = np.array([0.02 - 0.25j, 0.16 - 0.6j, 0.1 - 0.84j])
    model.limb(neck + 0.1, [0.16, 0.2, 0.1], mane, 0.12)
    model.limb(neck, [0.38, 0.24, 0.18], coat, 0.18)
    model.limb([0.16 - 0.8j, -0.05 - 0.86j, -0.26 - 0.9j], [0.16, 0.23, 0.12], coat, 0.22)
    model.solid(box(0.08 + 0.1j, 0.38, 0.34), look.faction.dark, 0.26, 0)
