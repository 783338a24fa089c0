"""Tiled maps, read into regions of terrain."""

from game.content.maps.reader import describe_map, find_map, read_map, shipped_maps

__all__ = ["describe_map", "find_map", "read_map", "shipped_maps"]
