"""A lesson for each ruleset, played with the real controls."""
