"""The rulebook on the screen and on paper, and the ways into it."""
