"""The catalogue: every piece, card, spell and item, to leaf through."""
