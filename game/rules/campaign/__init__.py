"""Campaign: chits on a map, and one die a fight."""
