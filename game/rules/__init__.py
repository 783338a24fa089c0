"""The rulesets, and what they share."""
