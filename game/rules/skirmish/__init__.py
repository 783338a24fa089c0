"""Skirmish: a handful of named warriors."""
