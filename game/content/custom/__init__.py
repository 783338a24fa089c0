"""A game of the player's own making: planned, drawn by lot, and saved as a scenario."""
