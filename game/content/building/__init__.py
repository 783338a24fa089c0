"""Armies that a player makes: choosing, filling, judging and filing them."""

from game.content.building.ready import filled, quartermaster_for

__all__ = ["filled", "quartermaster_for"]
