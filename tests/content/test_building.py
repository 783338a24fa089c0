"""Building an army without a window: filling, judging, changing and keeping it."""

import re
import tomllib
from random import Random

import pytest

from game.content.building import filled, quartermaster_for
from game.content.building.plans import Item, Plan, read_plan
from game.content.building.shelf import Unreadable, users_shelf
from game.content.building.workbench import begun, copied, opened
from game.content.factions import shipped_factions
from game.content.folders import armies_folder, clans_folder
from game.content.playable import TABLES
from game.content.tabletop.records import amended
from game.content.tabletop.sides import MATCHED, Pick
from game.engine.errors import BadInput
from tests.content.documented import DOCS, examples, install_clan

CRAB = shipped_factions()["crab"]
ANNOTATED = """\
# For the autumn league.
RULESET = "Battle"
name = "Number # One"  # not a comment inside
faction = "crane"
roster = "monks.toml"

[[units]]
piece = "Shugenja"  # the abbot
spells = ["Rockfall", "stone-skin", "still-mind"]

# They hold the centre.
[[units]]
name = 'Temple {Guard}'
piece = "mountain-monks"
models = 8
files = 2
copies = 2
"""


def keep(name, text, folder=None):
    path = (folder or armies_folder()) / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path


def as_read(ruleset, faction, lines, points=None):
    """Through a file, as the game would read it."""
    plan = Plan(ruleset, faction, points=points, items=tuple(map(Item, lines)))
    return TABLES[ruleset].armies.load(str(keep("read.toml", plan.text())))


def take(quartermaster, line, key, id):
    slot = next(slot for slot in quartermaster.slots(line) if slot.key == key)
    return quartermaster.taking(line, slot, id)


@pytest.mark.parametrize("ruleset", TABLES)
def test_every_faction_is_filled_legally_and_near_the_limit(ruleset):
    install_clan(clans_folder() / "tortoise")
    usual = TABLES[ruleset].armies.usual_points
    for seed, faction in enumerate((*shipped_factions(), "tortoise")):
        points = usual * (1 + seed % 3) // 2
        army = as_read(ruleset, faction, filled(ruleset, faction, points, Random(seed)).lines, points)
        assert 0.95 * points <= army.koku <= points
        assert any(unit.profile.faction == faction for unit in army.units) or points < usual


@pytest.mark.parametrize("ruleset", TABLES)
def test_a_seed_repeats_a_fill_and_another_varies_it(ruleset):
    points = TABLES[ruleset].armies.usual_points
    armies = [filled(ruleset, "lion", points, Random(seed)).lines for seed in (1, 1, 2, 3)]
    assert armies[0] == armies[1]
    assert len(set(armies)) == 3


def test_filling_keeps_what_was_chosen_and_mends_it():
    recruits = quartermaster_for("battle", "crab").recruits
    heroes = [recruits[id] for id in ("hida-kisada", "hida-o-ushi", "general")]
    assert not quartermaster_for("battle", "crab").review(heroes, 330).legal
    lines = filled("battle", "crab", 330, Random(1), heroes).lines
    assert list(lines[:3]) == heroes
    assert as_read("battle", "crab", lines, 330).koku > 3 * 101


def test_a_limit_that_nothing_fits_is_refused():
    with pytest.raises(BadInput, match="no legal army was found within 5"):
        filled("skirmish", "crab", 5, Random(1))


@pytest.mark.parametrize("ruleset", TABLES)
def test_the_builder_and_the_reader_agree_on_armies_made_by_random_clicks(ruleset):
    rng, verdicts = Random(3), set()
    bench = begun(ruleset, shipped_factions()["phoenix"])
    quartermaster = bench.quartermaster
    for _ in range(50):
        bench.select(rng.randrange(12))
        slots = quartermaster.slots(bench.line) if bench.line else []
        if bench.spare < 0:
            bench.remove(bench.selected)
        elif slots and (slot := rng.choice(slots)).choices and rng.random() < 0.6:
            id = rng.choice(list(slot.choices))
            change = quartermaster.dropping if id in slot.chosen else quartermaster.taking
            bench.rewrite(change(bench.line, slot, id))
        else:
            bench.add(rng.choice(list(quartermaster.recruits)))
        assert read_plan(bench.keeper.path) == bench.plan
        verdicts.add(bench.review.legal)
        if bench.review.legal:
            assert TABLES[ruleset].armies.load(str(bench.keeper.path)) == bench.review.army
        else:
            with pytest.raises(BadInput) as refusal:
                TABLES[ruleset].armies.load(str(bench.keeper.path))
            assert refusal.value.problem.lower() in bench.review.reasons[0].lower()
    assert verdicts == {True, False}


def test_every_broken_limit_is_given_at_once():
    quartermaster = quartermaster_for("battle", "crab")
    lines = [quartermaster.recruits[id] for id in ("general", "samurai-archers")]
    assert [reason.split(" cost")[0] for reason in quartermaster.review(lines, 50).reasons] == [
        "The army",
        "Pieces that shoot",
        "Personalities",
    ]


def test_an_unlawful_line_still_has_its_cost():
    quartermaster = quartermaster_for("skirmish", "crab")
    line = amended(quartermaster.recruits["samurai"], models=2, options=("bow",), items=("war-fan",))
    assert "only elites and characters carry items" in quartermaster.review([line], None).reasons[0]
    assert quartermaster.cost(line) == 2 * (35 + 8)


def test_a_choice_takes_the_place_of_whatever_is_in_its_way():
    battle, skirmish = quartermaster_for("battle", "crab"), quartermaster_for("skirmish", "crab")
    mage = battle.recruits["shugenja"]
    assert take(battle, mage, "spells", "gale").spells == (*mage.spells[1:], "gale")
    armed = take(skirmish, skirmish.recruits["gunso"], "items", "no-dachi")
    armed = take(skirmish, take(skirmish, armed, "items", "war-fan"), "items", "jade-bow")
    assert armed.items == ("war-fan", "jade-bow")
    narrow = amended(skirmish.recruits["shugenja"], path="earth", spells=("stone-skin",))
    assert (take(skirmish, narrow, "path", "fire").path, take(skirmish, narrow, "path", "fire").spells) == (
        "fire",
        (),
    )


def test_the_numbers_offered_are_those_that_the_reader_takes():
    def dials(ruleset, piece):
        quartermaster = quartermaster_for(ruleset, "crab")
        return {dial.key: dial.values[-1] for dial in quartermaster.dials(quartermaster.recruits[piece])}

    assert dials("battle", "samurai") == {"models": 40, "files": 6, "copies": 100}
    assert dials("skirmish", "samurai") == {"models": 3, "copies": 100}
    assert dials("battle", "general") == dials("horde", "golem") == {"copies": 100}


@pytest.mark.parametrize("ruleset", TABLES)
def test_a_copy_of_a_ready_made_army_is_the_same_army(ruleset):
    armies = TABLES[ruleset].armies
    for id, path in list(armies.files().items())[::3]:
        bench = copied(path)
        bench.save()
        assert armies.load(str(bench.keeper.path)) == amended(armies.shipped()[id], name=bench.plan.name)


def test_a_file_keeps_its_roster_keys_and_comments_and_undo_gives_it_back_exactly():
    keep("monks.toml", examples("battle")["monks.toml"])
    path = keep("league.toml", ANNOTATED)
    before, bench = TABLES["battle"].armies.load(str(path)), opened(path)
    bench.add("scouts")
    bench.rename("Number Two")
    assert TABLES["battle"].armies.load(str(path)).units[:-1] == before.units
    text = path.read_text("utf-8")
    assert tomllib.loads(text)["roster"] == "monks.toml"
    assert [line.strip()[:21] for line in text.splitlines() if "#" in line or "{ " in line] == [
        "# For the autumn leag",
        "# not a comment insid",
        "# the abbot",
        '{ piece = "Shugenja",',
        "# They hold the centr",
        '{ name = "Temple {Gua',
        '{ piece = "scouts" },',
    ]
    bench.undo()
    bench.undo()
    assert path.read_text("utf-8") == ANNOTATED


def test_a_file_from_elsewhere_is_copied_and_still_finds_its_roster_and_its_clan(tmp_path):
    keep("monks.toml", examples("battle")["monks.toml"], tmp_path)
    clan = install_clan(tmp_path / "tortoise")
    for path, ruleset in (
        (keep("league.toml", ANNOTATED, tmp_path), "battle"),
        (clan / "skirmish/patrol.toml", "skirmish"),
    ):
        written, bench = path.read_bytes(), opened(path)
        bench.set_limit(500)
        assert (bench.keeper.path.parent, path.read_bytes()) == (armies_folder(), written)
        armies = TABLES[ruleset].armies
        assert armies.load(str(bench.keeper.path)) == armies.load(str(path))


def test_no_other_file_is_ever_written_over():
    first, second = begun("battle", CRAB), begun("horde", CRAB)
    first.add("samurai")
    second.add("samurai")
    kept = first.keeper.path.read_bytes()
    second.rename("../Other")
    second.rename("CRAB army")
    assert first.keeper.path.read_bytes() == kept
    assert sorted(path.name for path in armies_folder().iterdir()) == ["crab-army-2.toml", "crab-army.toml"]
    edited = keep("crab-army.toml", f"# edited meanwhile\n{kept.decode()}")
    first.add("scouts")
    assert edited.read_text().startswith("# edited")
    assert (first.keeper.path.name, len(read_plan(first.keeper.path).items)) == ("crab-army-3.toml", 2)
    assert "crab-army-3.toml" in first.keeper.notice


def test_a_refill_and_a_run_of_small_steps_are_each_undone_at_once():
    bench = begun("horde", CRAB)
    bench.add("ashigaru")
    for models in range(10, 15):
        bench.turn("models", models)
    alone, rng = bench.plan, Random(1)
    bench.fill(rng)
    first = bench.plan
    bench.fill(rng)
    assert (bench.plan != first, bench.plan.items[0], bench.review.legal) == (True, alone.items[0], True)
    bench.undo()
    assert bench.plan == alone
    bench.undo()
    assert bench.line.models is None
    bench.redo()
    assert read_plan(bench.keeper.path) == alone


def test_unfinished_and_broken_armies_are_shelved_but_not_offered():
    begun("battle", CRAB).save()
    keep("typo.toml", 'ruleset = "horde"\nfaction = "crab"\nunits = [{ piece = "samurai", modles = 3 }]')
    keep("war.toml", 'ruleset = "campaign"\nfaction = "crab"\nunits = []')
    keep("monks.toml", examples("battle")["monks.toml"])
    shelf = {each.path.stem: each for each in users_shelf()}
    assert shelf.keys() == {"crab-army", "typo", "war"}
    assert shelf["crab-army"].review.reasons == ["The army has no pieces. Add at least one."]
    assert isinstance(shelf["war"], Unreadable)
    assert (shelf["typo"].ruleset, shelf["typo"].fault.remedy) == ("horde", "Did you mean 'models'?")
    assert [table.armies.users() for table in TABLES.values()] == [{}, {}, {}]


def test_a_users_army_is_offered_to_its_faction_and_can_be_matched():
    bench, table = begun("skirmish", CRAB), TABLES["skirmish"]
    bench.set_limit(200)
    bench.fill(Random(1))
    id = str(bench.keeper.path)
    assert table.options("skirmish/bridge-duel", 0, "crab")[id] == "Crab Army"
    assert id not in table.options("skirmish/bridge-duel", 0, "lion")
    assert id not in table.options("skirmish/night-raid", 0, "crab")
    setup = table.load("skirmish/bridge-duel", factions=(Pick("crab", MATCHED), Pick("crab", id)))
    matched, own = setup.armies
    assert own.koku == bench.review.army.koku
    assert 0.95 * own.koku <= matched.koku <= own.koku
    assert len(set(setup.names)) == len(setup.names)


def test_the_manuals_example_is_legal_and_is_what_the_builder_writes():
    text = re.search(r"```toml\n(.*?)```", (DOCS / "armies.md").read_text("utf-8"), re.S)[1]
    bench = opened(keep("watch.toml", text))
    assert (bench.review.reasons, bench.plan.text()) == ([], text)
