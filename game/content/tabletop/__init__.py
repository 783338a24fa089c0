"""Readers for every ruleset that is played on a table. Each ruleset supplies what is its own."""
