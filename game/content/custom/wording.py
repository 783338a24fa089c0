"""What plans for the table and for Campaign write alike."""

from game.content.tabletop.records import Row
from game.rules.house_rules import HouseRules


def plain(words: str) -> str:
    """Without the braces that would mean a name in a briefing."""
    return words.replace("{", "").replace("}", "")


def changed_rules(rules: HouseRules) -> Row:
    return {
        rule.id: value for rule in rules.catalogue() if (value := getattr(rules, rule.id)) != rule.default
    }
