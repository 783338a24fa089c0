"""The players of Battle."""
