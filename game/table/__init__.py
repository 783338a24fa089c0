"""Ground, bases, moving and sight, in inches: what the table rulesets share."""
