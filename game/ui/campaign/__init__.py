"""Campaign in the window: a map with chits on it, where the other rulesets have a table."""
