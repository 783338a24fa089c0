"""Whether the keys reach all that the mouse can press, and the mouse can do all that a key does."""

import re

import pygame

from tests.support.other_hands import KeysOnly

ARROWS, DIGITS = "up|down|left|right", r"\[?\d\]?"
SEATS = {"left|right": ": Crab$", "p": ": Human$", "tab": ": Human$", DIGITS: "^Ruleset: "}
SCENARIOS = SEATS | {"up|down": "^Open Field$|^Two Clans$|^Clash of Hosts$|^The Crossroads$"}
TABLE = {DIGITS: "^Face 1$", "return": "^Confirm$", "backspace|delete": "^Clear$", ARROWS: "^Face 1$"}
BY_A_CLICK = {
    "ScenarioScene": SCENARIOS,
    "OutingScene": SCENARIOS,
    "CustomScene": SEATS | {"d": ": random army$"},
    "HouseRulesPage": {ARROWS: ": On$"},
    "ArmyPage": {ARROWS: "^Old Sword$"},
    "MapPicker": {"tab": "^Maps: ", ARROWS: "^Plain$"},
    "ArmiesScene": {"left|right": "^Army: "},
    "BuilderScene": {"up|down": "^Line 1$", "delete": "^Remove "},
    "GameScene": TABLE,
    "AttractScene": {"left|right": "^Crab$"},
    "Catalogue": {
        f"{ARROWS}|home|end": "^Entry: ",
        "tab": "^Kind: ",
        "page up|page down": "^Faction: ",
        r"f\d": "^Ruleset: ",
        "backspace|escape": "^Clear the search$|^Back$",
    },
    "Rulebook": {
        "tab": "^Book: ",
        "escape|f1": "^Close$",
        "backspace": "^Clear the search$|^Back$",
    },
}
"""By screen: keys that are printed on no button, and the label of what does the same."""
NEEDLESS = {
    (
        "TitleScene|GameMenu|RollingPage|_Choice|SavesPage|LessonsPage",
        ARROWS,
    ): "They point at a button, for Enter.",
    ("Particulars", "up|down"): "It has a bar to click when there is more than it shows.",
    ("AttractScene", "escape"): "The invitation closes by itself.",
    ("Rulebook", f"{ARROWS}|page up|page down|home|end"): "The page and its bar are dragged.",
    ("Rulebook", "return|enter"): "It turns to the next match, and each is a row of the list.",
}


def unreached(app):
    """Of the hotspots that act, but for any that lies wholly under another."""
    keys, spots, reached = KeysOnly(app), app.canvas.hotspots, set()
    wanted = {
        (spot.label, *spot.rect)
        for index, spot in enumerate(spots)
        if (spot.action or spot.slide)
        and not any(over.rect.contains(spot.rect) for over in spots[index + 1 :])
    }
    keys.take_up(on_the_field=False)
    for _ in spots:
        if not app.hot or (here := (app.hot.label, *app.hot.rect)) in reached:
            break
        reached.add(here)
        keys.tab()
    keys.key(pygame.K_F6)
    return sorted(label for label, *_ in wanted - reached)


def unclickable(app):
    spots, screen = app.canvas.hotspots, type(app.layer).__name__
    for key, action in (getattr(app.layer, "_keys", dict)() | app.canvas.shortcuts).items():
        name = pygame.key.name(key)
        labels = [label for keys, label in BY_A_CLICK.get(screen, {}).items() if re.fullmatch(keys, name)]
        if not (
            any(spot.action and (spot.key == key or spot.action == action) for spot in spots)
            or any(re.search(label, spot.label) for label in labels for spot in spots)
            or any(re.fullmatch(screens, screen) and re.fullmatch(keys, name) for screens, keys in NEEDLESS)
        ):
            yield name
