"""Giants in the window, for every ruleset that has them."""
