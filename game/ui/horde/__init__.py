"""Horde's part of the window."""
