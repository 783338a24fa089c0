"""A match: requests, answers, dice, events and records. Knows no ruleset, table or screen."""
