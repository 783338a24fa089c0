"""Campaign's chits, maps and scenarios."""
