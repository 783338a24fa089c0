"""The computer players of Skirmish."""
