"""Every word of the figure grammar shows, on the table and in a duel."""

from itertools import combinations
from typing import get_args

import pytest

from game.art.duellists import Pose, duellist
from game.art.figures import POSES, corpse, figure, hand
from game.content.figures import DYES, GIANTS, PARTS, UNDYEABLE, slots_of
from tests.art.grass import on_grass, pixels_apart

PLAIN = "young-samurai+helmet"
LOADED = "mane+antlers+mask+tattoos+pelt+halo+scythe+lantern+fire+barding+grey-skin+huge"


def on_the_table(name, livery):
    return on_grass(figure(name, livery, 0, 28))


def in_a_duel(name, livery):
    sprite = duellist(name, livery, 56, "ready", False)
    return on_grass(sprite._replace(corner=sprite.corner + 40j))


def wearer(slot):
    return {"mount": "cavalry", "skin": "berserker"}.get(slot, PLAIN)


def views(slot):
    """A rider dismounts to duel."""
    return (on_the_table,) if slot == "mount" else (on_the_table, in_a_duel)


@pytest.mark.parametrize("slot", [slot for slot in PARTS if slot != "skin"])
def test_the_parts_of_a_slot_are_told_apart(sides, slot):
    for view in views(slot):
        pictures = {word: view(f"{wearer(slot)}+{word}", sides[1]) for word in PARTS[slot]}
        alike = [(a, b) for a, b in combinations(pictures, 2) if pixels_apart(pictures[a], pictures[b]) < 8]
        assert alike == [], view.__name__


@pytest.mark.parametrize("slot", [slot for slot in PARTS if set(PARTS[slot]) - set(UNDYEABLE)])
def test_every_part_takes_its_dye(sides, slot):
    for view in views(slot):
        words = [word for word in PARTS[slot] if word not in UNDYEABLE]
        dyed = {w: [view(f"{wearer(slot)}+{dye}-{w}", sides[1]) for dye in ("blue", "orange")] for w in words}
        assert [word for word in words if pixels_apart(*dyed[word]) < 4] == [], view.__name__


def test_the_dyes_differ(sides):
    cloaks = [on_the_table(f"{PLAIN}+{dye}-cloak", sides[0]) for dye in DYES]
    assert min(pixels_apart(a, b) for a, b in combinations(cloaks, 2)) > 40


def test_a_dye_stays_on_its_own_part(sides):
    plain, dyed = (on_the_table(f"{PLAIN}+{word}+rags", sides[1]) for word in ("horns", "blue-horns"))
    assert pixels_apart(plain[:, :60], dyed[:, :60]) > 20
    assert pixels_apart(plain[:, 62:], dyed[:, 62:]) == 0


@pytest.mark.parametrize("view", [on_the_table, in_a_duel])
def test_the_last_weapon_named_wins(sides, view):
    assert pixels_apart(view("monk+jade-bow+axe+yari", sides[0]), view("monk+yari", sides[0])) == 0
    assert pixels_apart(view("monk+yari+axe", sides[0]), view("monk+yari", sides[0])) > 20


def test_a_figure_in_every_sort_of_part_has_every_pose(sides):
    name = f"ashigaru+{LOADED}"
    for mounted in (False, True):
        assert len({on_grass(figure(name, sides[0], 0, 16, p, 1, mounted)).tobytes() for p in POSES}) == len(
            POSES
        )
    duels = {on_grass(duellist(name, sides[0], 40, pose, True)).tobytes() for pose in get_args(Pose)}
    assert len(duels) == len(get_args(Pose))
    assert pixels_apart(*(on_grass(corpse(each, sides[0], 0, 20)) for each in (name, "ashigaru"))) > 20


@pytest.mark.parametrize("kind", GIANTS)
def test_a_giant_shows_each_sort_of_part_that_it_may_take(shadowlands, kind):
    samples = {
        "crest": "antlers",
        "back": "halo",
        "weapon": "bow",
        "magic": "fire",
        "skin": "violet-skin",
        "build": "small",
    }
    plain = on_grass(figure(kind, shadowlands, 0, 12))
    for slot in slots_of(kind):
        assert pixels_apart(on_grass(figure(f"{kind}+{samples[slot]}", shadowlands, 0, 12)), plain) > 20, slot


def test_a_small_oni_is_an_ogres_size():
    assert hand("oni+small") == pytest.approx(hand("ogre"))
