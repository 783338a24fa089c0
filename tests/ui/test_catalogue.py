"""The catalogue, through mouse and key events."""

import pygame
import pytest
from msgspec.structs import replace

from game.content import battle, horde, skirmish
from game.content.campaign.rosters import ROSTERS as CHITS
from game.content.factions import faction_files
from game.content.folders import clans_folder
from game.rules.battle.wording import equipment_text, trait_text
from game.rules.campaign.wording import SPECIALS, notes
from game.ui.catalogue import plates
from game.ui.catalogue.index import PAGES
from game.ui.catalogue.screen import Catalogue
from tests.support.skirmishes import hero, model, position

CONTENT = {"battle": battle, "horde": horde, "skirmish": skirmish}


@pytest.fixture
def unpainted(monkeypatch):
    """Painting takes most of the time, and has its own test."""
    monkeypatch.setattr(plates, "_PAINTED_A_FRAME", 0)


@pytest.fixture
def reader(hand, unpainted):
    hand.push("Catalogue")
    return hand


def leaf(hand):
    return hand.app.dialogs[-1].leaf


def type_in(hand, text):
    hand.post(pygame.TEXTINPUT, text=text)
    hand.wait()


def tiles(hand):
    return [spot.label[7:] for spot in hand.app.canvas.hotspots if spot.label.startswith("Entry: ")]


def page(hand):
    """The lines to the right of the grid, and below the search box."""
    left = max(spot.rect.right for spot in hand.app.canvas.hotspots if spot.label.startswith("Kind: "))
    top = hand.spot("Back").rect.bottom
    return [line.words for line in hand.app.canvas.lettering if line.rect.x > left and line.rect.y > top]


def read_to_the_end(hand):
    """All that the page says, scrolling with the keys."""
    scroll, lines = hand.app.dialogs[-1].page.scroll, page(hand)
    if sum(
        spot.label == "Scroll down"
        for spot in hand.app.canvas.hotspots
        if spot.rect.x > hand.spot("Back").rect.x
    ):
        hand.post(pygame.KEYDOWN, key=pygame.K_LSHIFT)
        hand.wait()
        first = None
        while first != scroll.first:
            first = scroll.first
            hand.press(pygame.K_DOWN)
            hand.wait()
            lines += page(hand)
        hand.post(pygame.KEYUP, key=pygame.K_LSHIFT)
    return " ".join(lines)


def turn(hand, key):
    hand.post(pygame.KEYUP, key=key)
    hand.post(pygame.KEYDOWN, key=key)
    hand.wait()
    hand.app.held.clear()


def words_in(text):
    return set(text.replace("/", " ").split())


def rules_texts(ruleset):
    """What the rules themselves say of each thing in a roster, by its name."""
    if ruleset == "campaign":
        roster = CHITS.shipped()
        texts = [(kind.name, words) for kind in roster.pieces.values() for words in notes(kind)]
        return texts + [SPECIALS[ways.special] for ways in roster.ways.values()]
    roster = CONTENT[ruleset].shipped_roster()
    texts = [
        (army.name, unit.name) for army in CONTENT[ruleset].shipped_armies().values() for unit in army.units
    ]
    for piece in roster.pieces.values():
        texts.append((piece.name, piece.lore))
        if ruleset == "skirmish":
            texts += [(piece.name, feat.text) for feat in roster.feats_of(piece)]
            texts += [(piece.name, roster.abilities[rank.ability].name) for rank in piece.abilities]
        elif piece.ability:
            texts.append(
                (piece.name, piece.ability.text if ruleset == "horde" else trait_text(piece.ability))
            )
    if ruleset == "skirmish":
        bought = (power for id, power in roster.powers.items() if id not in roster.section("conditions"))
        texts += [(each.name, each.text) for each in (*bought, *roster.abilities.values())]
    if ruleset == "battle":
        texts += [(spell.name, spell.text) for spell in roster.spells.values()]
        texts += [(trait.name, trait_text(trait)) for trait in roster.traits.values()]
        texts += [(item.name, equipment_text(item)) for item in roster.equipment.values()]
    return texts


@pytest.mark.parametrize("ruleset", PAGES)
def test_the_keys_reach_every_entry_and_all_of_its_rules_can_be_read(reader, ruleset):
    reader.press(pygame.K_F2 + list(PAGES).index(ruleset))
    read = {}
    for _ in leaf(reader).shown:
        name = leaf(reader).entry.name
        assert name in tiles(reader)
        assert not reader.misprints(), name
        read.setdefault(name.removesuffix("/X"), set()).update(words_in(read_to_the_end(reader)))
        turn(reader, pygame.K_RIGHT)
    assert [(name, text) for name, text in rules_texts(ruleset) if not words_in(text) <= read[name]] == []


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080), (3840, 2160)], ids=str)
def test_every_factions_pages_fit_the_window(window, unpainted, size):
    hand = window(size)
    hand.push("Catalogue")
    for faction in leaf(hand).factions.values():
        turn(hand, pygame.K_PAGEDOWN)
        assert faction.summary in hand.words
        assert not hand.misprints()


def test_the_mouse_alone_finds_a_clans_card_and_goes_back(reader):
    roster = skirmish.shipped_roster()
    reader.push("Faction: Scorpion")
    reader.push("Kind: Cards")
    own = [card.name for card in roster.section("cards").values() if card.faction == "scorpion"]
    assert tiles(reader)[: len(own)] == own
    assert {entry.faction for entry in leaf(reader).shown} == {"scorpion", None}
    reader.push("Entry: Blackmail")
    assert roster.powers["blackmail"].text in " ".join(page(reader))
    reader.push("Scroll down")
    assert "Blackmail" not in tiles(reader)
    reader.point(reader.spot(f"Entry: {tiles(reader)[0]}").rect.center)
    reader.post(pygame.MOUSEWHEEL, y=9)
    reader.wait()
    assert "Blackmail" in tiles(reader)
    reader.push("Back")
    assert not reader.app.dialogs


def test_a_spell_is_priced_in_mana_a_card_in_points_and_a_feat_not_at_all(reader):
    powers = skirmish.shipped_roster().powers
    for id, price in (("wither", "{0.mana} mana"), ("blackmail", "{0.cost} points"), ("yari", "Free")):
        type_in(reader, id)
        assert price.format(powers[id]) in page(reader)
        reader.push("Clear the search")
    type_in(reader, "grisly trophy")
    assert not any("points" in words for words in page(reader))


def test_the_keys_alone_open_it_choose_a_faction_and_a_kind_and_close_it(hand, unpainted):
    for key in (*[pygame.K_LEFT] * 5, pygame.K_RETURN, pygame.K_F2, pygame.K_PAGEUP):
        hand.press(key)
    for _ in range(3):
        hand.press(pygame.K_TAB)
    assert (leaf(hand).ruleset, leaf(hand).faction, leaf(hand).kind) == ("battle", "unicorn", "Units")
    hand.press(pygame.K_ESCAPE)
    assert not hand.app.dialogs


def test_a_held_arrow_runs_on_until_it_is_let_go(reader):
    reader.post(pygame.KEYDOWN, key=pygame.K_RIGHT)
    reader.wait(8, seconds=0.1)
    reader.post(pygame.KEYUP, key=pygame.K_RIGHT)
    reader.wait()
    reached = leaf(reader).place
    reader.wait(3, seconds=0.1)
    assert leaf(reader).place == reached > 2


def test_a_search_looks_in_every_faction_and_puts_names_before_mentions(reader):
    reader.push("Faction: Crane")
    reader.push("Kind: Spells")
    type_in(reader, "LIONS  prîde")
    assert tiles(reader)[0] == "Lion's Pride"
    reader.push("Clear the search")
    type_in(reader, "fear")
    found = [entry.name for entry in leaf(reader).shown]
    assert found.index("Mempo of Fear") < found.index("Matsu Toshiro")
    assert "Yari" not in found


def test_a_search_that_finds_nothing_says_so_and_escape_clears_it_before_leaving(reader):
    type_in(reader, "yariq")
    assert "Nothing here has 'yariq'." in reader.words
    for key in (pygame.K_DOWN, pygame.K_TAB, pygame.K_END, pygame.K_BACKSPACE):
        reader.press(key)
    assert tiles(reader)[0] == "Yari"
    type_in(reader, "W" * 99)
    assert not reader.misprints()
    reader.press(pygame.K_ESCAPE)
    assert (leaf(reader).search, len(tiles(reader)) > 8) == ("", True)
    reader.press(pygame.K_ESCAPE)
    assert not reader.app.dialogs


def test_it_opens_from_a_game_at_the_players_faction_and_gives_the_game_back(hand, unpainted):
    state = position([model(hero(), 16, 20)], [model("ronin", 16, 4)])
    own, other = state.setup.armies
    lion = replace(own, faction=replace(own.faction, id="lion"))
    state.setup = replace(state.setup, armies=(lion, other))
    hand.start(state)
    hand.push("Menu")
    hand.push("Catalogue")
    assert (leaf(hand).ruleset, leaf(hand).faction) == ("skirmish", "lion")
    for key in (pygame.K_SPACE, pygame.K_RETURN, pygame.K_ESCAPE, pygame.K_ESCAPE):
        hand.press(key)
    assert (hand.app.dialogs, list(hand.match.log)) == ([], [])


def test_pictures_are_painted_a_few_at_a_time_until_all_are_there(hand):
    hand.app.open(catalogue := Catalogue(hand.app, "battle", "unicorn"))
    hand.wait()
    assert catalogue.plates.waiting > 5
    hand.wait(8)
    assert catalogue.plates.waiting == 0
    spots = [hand.spot(f"Entry: {name}").rect for name in tiles(hand)]
    middles = [hand.app.surface.subsurface(rect.x + 30, rect.y + 20, 60, 60) for rect in spots]
    assert len({pygame.image.tobytes(middle, "RGB") for middle in middles}) == len(spots)


def test_a_users_clan_has_its_pages_and_a_broken_one_says_what_is_wrong(hand, unpainted):
    (folder := clans_folder() / "hare").mkdir(parents=True)
    crane = faction_files()["crane"].read_text(encoding="utf-8")
    (folder / "hare.toml").write_text(crane.replace('"crane"', '"hare"').replace('"Crane"', '"Hare"'))
    (folder / "kit.toml").write_text(
        'format = 1\nruleset = "skirmish"\nfaction = "hare"\n[items.lucky-foot]\ngives = [{ what = "mov" }]'
        '\n[abilities.long-ears]\ngives = [{ what = "ini" }]'
    )
    (clans_folder() / "fox.toml").write_text("id = ")
    hand.push("Catalogue")
    hand.push("Faction: Hare")
    assert tiles(hand)[:2] == ["Lucky Foot", "Long Ears"]
    assert leaf(hand).entry.look.picture == "sandal+lacquer"
    hand.rest(hand.spot("Faction: fox").rect.center)
    assert "fox cannot be read" in hand.words


def test_f1_opens_the_book_of_the_ruleset_on_show_and_closes_it_again(reader):
    reader.press(pygame.K_F3)
    reader.press(pygame.K_F1)
    assert "Slaughter margin" in reader.words
    reader.press(pygame.K_F1)
    assert leaf(reader).ruleset == "horde"
