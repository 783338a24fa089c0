"""Paints ground, figures, dice and crests; makes sounds."""
