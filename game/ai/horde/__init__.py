"""The computer players of Horde."""
