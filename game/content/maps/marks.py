"""What each object means: terrain, a deployment zone, an objective or an ornament."""

from dataclasses import dataclass, field

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.content.maps.objects import Object
from game.content.maps.regions import GRID, Patch, Sheet, outline_of, polygons_in
from game.content.maps.vocabulary import LINE_WIDTHS, MARKS, ORNAMENTS, TERRAINS, surface
from game.content.names import nearest, pick, slug
from game.table.intricacy import MAX_ZONES, Effort, within_limit
from game.table.terrain import MAX_INCHES, XY, Ornament, Outline, Terrain

USUAL_ZONE_DEPTH = 6
_SIDES = {"attacker": 0, "defender": 1}
_FEW_POINTS = 6


@dataclass
class Marks:
    table: shapely.Polygon
    sheets: list[Sheet] = field(default_factory=list)
    corners: int = 0
    effort: Effort = field(default_factory=Effort)
    zones: tuple[list[Outline], list[Outline]] = field(default_factory=lambda: ([], []))
    objectives: list[XY] = field(default_factory=list)
    ornaments: list[Ornament] = field(default_factory=list)

    def add(self, found: Object) -> None:
        match slug(found.name):
            case "deploy":
                self._add_zone(found)
            case "objective":
                self._add_objective(found)
            case "ornament":
                self._add_ornament(found)
            case _ if found.shape != "point" or nearest(found.name, [*TERRAINS, *MARKS]):
                self._add_terrain(found)

    def _add_terrain(self, found: Object) -> None:
        laid = surface(found.node, found.name, found.properties.get("style", ""), MARKS)
        area = _strip(found, laid.terrain, self.effort) or area_of(found, self.effort)
        self.corners = within_limit(self.corners + shapely.count_coordinates(area))
        number = len(self.sheets) + 1 if laid.terrain is Terrain.BUILDING else 0
        self.sheets.append({Patch(laid, number): area})

    def _add_zone(self, found: Object) -> None:
        node = found.node
        if "side" not in found.properties:
            remedy = "Give it a custom property 'side' with the value attacker or defender."
            raise node.error("this deployment zone has no side", remedy)
        side = pick(found.properties["side"], _SIDES, "side", node.path, node.place)
        parts = polygons_in(shapely.intersection(area_of(found, self.effort), self.table, grid_size=GRID))
        if not parts:
            raise node.error("this deployment zone is off the table", "Move it onto the map.")
        self.zones[side].extend(outline_of(part.exterior) for part in parts)
        if len(self.zones[side]) > MAX_ZONES:
            raise node.error(f"a side has over {MAX_ZONES} deployment zones", "Merge some of them.")

    def _add_objective(self, found: Object) -> None:
        centre = centre_of(found)
        if not shapely.intersects_xy(self.table, *centre):
            raise found.node.error("this objective is off the table", "Move it onto the map.")
        self.objectives.append(centre)

    def _add_ornament(self, found: Object) -> None:
        node = found.node
        if "kind" not in found.properties:
            remedy = f"Give it a custom property 'kind', one of: {', '.join(ORNAMENTS)}."
            raise node.error("this ornament has no kind", remedy)
        kind = pick(
            found.properties["kind"], {kind: kind for kind in ORNAMENTS}, "ornament", node.path, node.place
        )
        if shapely.intersects_xy(self.table, *(centre := centre_of(found))):
            self.ornaments.append(Ornament(kind, *centre))

    def deployment(self) -> tuple[tuple[Outline, ...], tuple[Outline, ...]]:
        """A side with no zone has its usual strip, which on a shallow table stops at the middle."""
        _, _, width, height = self.table.bounds
        depth = min(USUAL_ZONE_DEPTH, height / 2)
        bottom, top = shapely.box(0, height - depth, width, height), shapely.box(0, 0, width, depth)
        attacker, defender = self.zones
        return tuple(attacker or [outline_of(bottom.exterior)]), tuple(defender or [outline_of(top.exterior)])


def coordinates_of(found: Object) -> list[XY]:
    return [(point.real, point.imag) for point in found.points]


def centre_of(found: Object) -> XY:
    x0, y0, x1, y1 = shapely.MultiPoint(coordinates_of(found)).bounds
    return round((x0 + x1) / 2, 4) + 0.0, round((y0 + y1) / 2, 4) + 0.0


def _count_tangles(found: Object, effort: Effort, width: float = 0) -> None:
    if len(found.points) > _FEW_POINTS and found.shape in ("polygon", "polyline"):
        points = np.array(found.points if width else [*found.points, found.points[0]])
        effort.spend(np.stack([points[:-1], points[1:]], axis=1), reach=width)


def area_of(found: Object, effort: Effort) -> BaseGeometry:
    if len(found.points) >= 3 and (found.shape != "polyline" or found.points[0] == found.points[-1]):
        polygon = shapely.Polygon([*coordinates_of(found), coordinates_of(found)[0]])
        _count_tangles(found, effort)
        area = shapely.make_valid(polygon, method="structure", keep_collapsed=False)
        if area.area > 0:
            return area
    problem = f"this {found.shape} of class {slug(found.name)} covers no ground"
    raise found.node.error(problem, "Draw it as a rectangle, ellipse or closed polygon, or delete it.")


def _strip(found: Object, terrain: Terrain, effort: Effort) -> BaseGeometry | None:
    wide = terrain in LINE_WIDTHS or "width" in found.properties
    if found.shape != "polyline" or len(found.points) < 2 or not wide:
        return None
    width = found.node.parsed("width", found.properties.get("width") or str(LINE_WIDTHS[terrain]))
    if not 0.1 <= width <= MAX_INCHES:
        raise found.node.error(f"a width of {width:g} will not do", f"Give 0.1 to {MAX_INCHES} inches.")
    line = shapely.LineString(coordinates_of(found))
    _count_tangles(found, effort, width)
    if terrain is Terrain.FENCE:
        return line.buffer(width / 2, cap_style="square", join_style="mitre", mitre_limit=2)
    return line.buffer(width / 2, quad_segs=4)
