"""Dice that the players throw by hand: asking for a roll, and taking down its faces."""
