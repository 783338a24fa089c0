"""Horde: mobs, swarms and titans."""
