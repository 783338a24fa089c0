"""Campaign's map, chits and dice. Sizes are in pixels."""
