"""Skirmish's part of the window."""
