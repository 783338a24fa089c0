"""Campaign maps: the shipped ones, the template, and mistakes made in a copy of it."""

import shutil

import pytest

from game.content.campaign import scenarios
from game.content.campaign.boards import BOARDS, read_board, shipped_boards
from game.content.folders import MAPS

TEMPLATE = (BOARDS / "template.tmx").read_text()
FAR = """<object name="Far" type="province" x="1150" y="500"><point/>
<properties><property name="kind" value="plain"/></properties></object></objectgroup></map>"""


@pytest.fixture
def copy(write, tmp_path):
    def copy(old="", new=""):
        assert old in TEMPLATE
        shutil.copy(MAPS / "gunbai-terrain.tsx", tmp_path)
        return write("campaign/mine.tmx", TEMPLATE.replace(old, new, 1))

    return copy


def test_the_template_reads_as_drawn_and_seats_a_war(copy):
    board = scenarios.load("campaign/two-clans", map_name=str(copy())).board
    at = {province.name: id for id, province in enumerate(board.provinces)}
    assert [(p.kind, p.income, p.owner) for p in board.provinces[:3]] == [
        ("castle", 3, 0),
        ("town", 2, 0),
        ("hills", 1, None),
    ]
    assert board.ways[at["Nohara"]] == {at["Sakamoto"]: "road", at["Takao"]: "road", at["Sugiyama"]: "river"}
    assert at["North Sea"] not in board.marches[at["Nishijo"]]


@pytest.mark.parametrize("name", shipped_boards())
def test_a_junk_can_sail_from_each_sea(name):
    board = read_board(shipped_boards()[name])
    seas = {id for id, province in enumerate(board.provinces) if province.sea}
    assert [bool(seas & board.ways[id].keys()) for id in seas] == [True, True]


def test_two_clans_is_the_same_turned_half_round():
    board = read_board(shipped_boards()["two-clans"])
    centres = [complex(*province.centre) for province in board.provinces]
    twin = [
        min(range(len(centres)), key=lambda id: abs(centres[id] + at - complex(board.width, board.height)))
        for at in centres
    ]
    for id, province in enumerate(board.provinces):
        other = board.provinces[twin[id]]
        assert (other.kind, other.income) == (province.kind, province.income)
        assert other.owner == (None if province.owner is None else 1 - province.owner)
        assert board.ways[twin[id]] == {twin[near]: way for near, way in board.ways[id].items()}


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('value="hills"', 'value="hils"', "Did you mean 'hills'?"),
        ('name="owner"', 'name="onwer"', "Did you mean 'owner'?"),
        ('type="link"', 'type="lnik"', "Did you mean 'link'?"),
        ('name="Takao"', 'name="nishijo"', "two provinces are called"),
        ('name="Takao"', 'name=""', "this province has no name"),
        ('type="int" value="1"', 'type="int" value="5"', "Give a whole number up to 4"),
        ('type="int" value="2"', 'type="int" value="4"', "no town or castle has owner 3"),
        ('"0,0 32,320"', '"0,0 3,3"', "this link begins and ends in 'Nishijo'"),
        ('"0,0 32,320"', '"0,0 288,64"', "are linked twice"),
        ('"0,0 32,320"', '"0,0 32,9000"', "this link ends in no province"),
        ('value="river"', 'value="sea"', "touches no sea"),
        ('name="Takao" type="province" x="448"', 'name="Takao" type="province" x="592"', "is in water"),
        (" </objectgroup>\n</map>", FAR, "'Far' cannot be reached"),
    ],
)
def test_mistakes(copy, refusal, old, new, words):
    message = refusal(read_board, copy(old, new))
    assert ("mine.tmx" in message, words in message) == (True, True), message
