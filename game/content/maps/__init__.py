"""Tiled maps, read into regions of terrain."""

from game.content.maps.reader import describe_map, find_map, read_map, shipped_maps
from game.content.maps.warnings import map_warnings

__all__ = ["describe_map", "find_map", "map_warnings", "read_map", "shipped_maps"]
