"""Drawing a table of miniatures, for any ruleset that is played on one."""
