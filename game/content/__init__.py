"""Reads and checks maps, rosters, armies and scenarios."""
