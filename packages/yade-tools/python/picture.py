"""Draws the scene without a display: shaded spheres in a depth buffer, and everything else as edges."""

from __future__ import annotations

import base64
import io
import itertools
import math
from collections import Counter
from typing import Any, Callable

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.cm import ScalarMappable
from matplotlib.colors import Normalize
from matplotlib.figure import Figure
from yade import O, Vector3

Array = Any

_PIXELS = 1200
"""The side of the depth buffer. It is shown smaller, which smooths the edges."""

_LIGHT = np.array([-0.35, 0.5, 0.79])
_EDGE_COLOUR = (0.25, 0.25, 0.3)
_CORNERS = list(itertools.product((0, 1), repeat=3))
_BOX_EDGES = [(a, b) for a, b in itertools.combinations(range(8), 2) if bin(a ^ b).count("1") == 1]
_MEASURES: dict[str, Callable[[Any], float]] = {
    "speed": lambda body: body.state.vel.norm(),
    "radius": lambda body: body.shape.radius,
    "displacement": lambda body: body.state.displ().norm(),
    "rotation": lambda body: body.state.rot().norm(),
    "contacts": lambda body: len(body.intrs()),
}


def _box(corner: Any) -> list[Any]:
    points = [corner(*signs) for signs in _CORNERS]
    return [(points[a], points[b]) for a, b in _BOX_EDGES]


def _between(low: Any, high: Any) -> list[Any]:
    return _box(lambda *signs: [(high if sign else low)[axis] for axis, sign in enumerate(signs)])


def _edges(body: Any, low: Array, high: Array) -> list[Any] | None:
    """Return a body's edges, or None if its shape is not one that can be drawn."""
    shape, kind, centre, turn = body.shape, type(body.shape).__name__, body.state.pos, body.state.ori
    if kind == "Box":
        return _box(lambda *signs: centre + turn * Vector3(*((2 * np.array(signs) - 1) * np.array(shape.extents))))
    if kind == "Wall":
        flat_low, flat_high = low.copy(), high.copy()
        flat_low[shape.axis] = flat_high[shape.axis] = centre[shape.axis]
        return _between(flat_low, flat_high)
    if kind == "Polyhedra":
        points = [centre + turn * vertex for vertex in shape.v]
        return [(points[face[i - 1]], points[face[i]]) for face in shape.GetSurfaces() for i in range(len(face))]
    if kind == "Tetra":
        return list(itertools.combinations([centre + turn * vertex for vertex in shape.v], 2))
    if kind == "GridConnection":
        return [(shape.node1.state.pos, shape.node2.state.pos)]
    return None


def _creases(facets: list[Any], size: float) -> list[Any]:
    """Return the edges of a mesh, without those that only split a flat face into triangles."""
    found: dict[Any, Any] = {}
    for body in facets:
        corners = [body.state.pos + body.state.ori * vertex for vertex in body.shape.vertices]
        normal = body.state.ori * body.shape.normal
        for edge in itertools.combinations(corners, 2):
            key = frozenset(tuple(round(1e6 * x / size) for x in end) for end in edge)
            if key in found and abs(found[key][1].dot(normal)) > 1 - 1e-9:
                del found[key]
            else:
                found[key] = (edge, normal)
    return [edge for edge, _ in found.values()]


def _camera(azimuth: float, elevation: float, up: int) -> Array:
    """Return rows that point right, up and at the viewer."""
    a, e = math.radians(azimuth), math.radians(elevation)
    right = np.array([math.cos(a), math.sin(a), 0])
    toward = np.array([math.sin(a) * math.cos(e), -math.cos(a) * math.cos(e), math.sin(e)])
    return np.roll(np.array([right, np.cross(toward, right), toward]), up - 2, axis=1)


def _paint_spheres(image: Array, depth: Array, centres: Array, radii: Array, colours: Array) -> None:
    grid = np.arange(_PIXELS) + 0.5
    # Nearest first, so that a hidden sphere costs one comparison.
    for index in np.argsort(-centres[:, 2]):
        (x, y, z), radius = centres[index], max(radii[index], 1.0)
        rows = slice(max(int(y - radius), 0), int(y + radius) + 1)
        columns = slice(max(int(x - radius), 0), int(x + radius) + 1)
        known = depth[rows, columns]
        if known.size == 0 or known.min() > z + radius:
            continue
        across, upward = (grid[None, columns] - x) / radius, (grid[rows, None] - y) / radius
        outward = np.sqrt(np.maximum(1 - across**2 - upward**2, 0))
        seen = (outward > 0) & (z + radius * outward > known)
        lit = np.maximum(across * _LIGHT[0] + upward * _LIGHT[1] + outward * _LIGHT[2], 0)[seen, None]
        known[seen] = z + radius * outward[seen]
        image[rows, columns][seen] = np.minimum(colours[index] * (0.35 + 0.7 * lit) + 0.25 * lit**40, 1)


def _clip(edges: Array) -> Array:
    """Return the parts of the edges that lie inside the image."""
    start, run = edges[:, 0], edges[:, 1] - edges[:, 0]
    flat = np.where(np.abs(run[:, :2]) < 1e-9, 1e-9, run[:, :2])
    crossings = np.stack([(border - start[:, :2]) / flat for border in (1, _PIXELS - 3)])
    enter, leave = crossings.min(axis=0).max(axis=1).clip(min=0), crossings.max(axis=0).min(axis=1).clip(max=1)
    return np.stack([start + run * enter[:, None], start + run * leave[:, None]], axis=1)[enter <= leave]


def _paint_edges(image: Array, depth: Array, edges: Array) -> None:
    edges = _clip(edges)
    lengths = np.abs(edges[:, 1, :2] - edges[:, 0, :2]).max(axis=1).astype(int) + 2
    for length in np.unique(lengths):
        group = edges[lengths == length]
        share = np.linspace(0, 1, length)[:, None, None]
        x, y, z = (group[:, 0] * (1 - share) + group[:, 1] * share).reshape(-1, 3).T
        for right, above in ((0, 0), (1, 0), (0, 1)):
            row, column = y.astype(int) + above, x.astype(int) + right
            seen = z >= depth[row, column]
            image[row[seen], column[seen]] = _EDGE_COLOUR


def _annotate(figure: Any, camera: Array, units_per_pixel: float) -> None:
    compass = figure.add_axes((0.01, 0.01, 0.12, 0.135), xlim=(-1.4, 1.4), ylim=(-1.4, 1.4))
    compass.axis("off")
    for name, colour, (x, y, _) in zip("xyz", ("tab:red", "tab:green", "tab:blue"), camera.T):
        if math.hypot(x, y) > 0.1:
            compass.plot([0, x], [0, y], color=colour)
            compass.text(1.25 * x, 1.25 * y, name, color=colour, ha="center", va="center")
    length = float(f"{units_per_pixel * _PIXELS / 6:.0e}")
    end = 0.6 + 0.8 * length / units_per_pixel / _PIXELS
    ruler = figure.add_axes((0, 0, 1, 0.05), xlim=(0, 1), ylim=(0, 1))
    ruler.axis("off")
    ruler.plot([0.6, end], [0.5, 0.5], color="black", marker="|")
    ruler.text(0.59, 0.5, f"{length:g}", ha="right", va="center")


def draw(azimuth: float, elevation: float, up: str, color_by: str, cut: str | None, zoom: bool) -> dict[str, Any]:
    bodies = [body for body in O.bodies if body.shape and not body.isClump]
    sound = [body for body in bodies if math.isfinite(body.state.pos.norm())]
    if not sound:
        raise LookupError("The scene has no body with a finite position, so there is nothing to draw.")
    wrap = O.cell.wrap if O.periodic else lambda point: point
    spheres = [body for body in sound if type(body.shape).__name__ in ("Sphere", "GridNode")]
    others = [body for body in sound if type(body.shape).__name__ not in ("Sphere", "GridNode", "Facet")]
    facets = [body for body in sound if type(body.shape).__name__ == "Facet"]
    centres = np.array([tuple(wrap(body.state.pos)) for body in spheres], float).reshape(-1, 3)
    radii = np.array([body.shape.radius for body in spheres], float)
    extent = np.vstack([centres - radii[:, None], centres + radii[:, None]])
    if not spheres:
        extent = np.array([tuple(body.state.pos) for body in sound], float)
    low, high = extent.min(axis=0), extent.max(axis=0)
    # A wall has no end, so it is drawn as a square around the bodies.
    reach = 0.6 * (high - low).max()

    lines = _box(lambda *signs: O.cell.hSize * Vector3(*signs)) if O.periodic else []
    lines += _creases(facets, float((high - low).max()) or 1)
    as_bounds: Counter[str] = Counter()
    left_out = len(bodies) - len(sound)
    for body in others:
        own = _edges(body, (low + high) / 2 - reach, (low + high) / 2 + reach)
        if own is None and body.bound and math.isfinite((body.bound.max - body.bound.min).norm()):
            own = _between(body.bound.min, body.bound.max)
            as_bounds[type(body.shape).__name__] += 1
        left_out += own is None
        lines += own or []

    camera = _camera(azimuth, elevation, "xyz".index(up))
    edges = np.array([[tuple(a), tuple(b)] for a, b in lines], float).reshape(-1, 2, 3) @ camera.T
    projected = centres @ camera.T
    framed = edges[:0] if zoom and spheres else edges
    outline = np.vstack([projected - radii[:, None], projected + radii[:, None], framed.reshape(-1, 3)])
    if len(outline) == 0:
        raise LookupError("These shapes are drawn as their bounding boxes, which exist only after one O.step().")
    middle = (outline.min(axis=0) + outline.max(axis=0)) / 2
    scale = 0.94 * _PIXELS / (np.ptp(outline[:, :2], axis=0).max() or 1)
    kept = np.ones(len(spheres), bool)
    if cut and spheres:
        axis = "xyz".index(cut)
        kept = (centres[:, axis] - np.median(centres[:, axis])) * (camera[2, axis] or 1) <= 0

    figure = Figure(figsize=(9, 8), dpi=100)
    colour_range = None
    if color_by == "color" or not spheres:
        colours = np.clip(np.array([tuple(body.shape.color) for body in spheres], float).reshape(-1, 3), 0, 1)
    else:
        heights = centres[:, "xyz".index(up)]
        values = heights if color_by == "height" else np.array([_MEASURES[color_by](b) for b in spheres], float)
        values = np.where(np.isfinite(values), values, 0)
        colour_range = [float(values.min()), float(values.max())]
        palette = ScalarMappable(Normalize(*colour_range), "viridis")
        figure.colorbar(palette, figure.add_axes((0.86, 0.2, 0.025, 0.6)), label=color_by)
        colours = palette.to_rgba(values)[:, :3]

    image, depth = np.ones((_PIXELS, _PIXELS, 3), np.float32), np.full((_PIXELS, _PIXELS), -np.inf)
    _paint_spheres(image, depth, (projected[kept] - middle) * scale + _PIXELS / 2, radii[kept] * scale, colours[kept])
    _paint_edges(image, depth, (edges - middle) * scale + _PIXELS / 2)
    axes = figure.add_axes((0.04, 0.05, 0.8, 0.9))
    axes.imshow((image * 255).astype(np.uint8), origin="lower", interpolation="antialiased")
    axes.axis("off")
    axes.set_title(
        f"iteration {O.iter}, time {float(O.time):.4g}, {len(spheres)} spheres" + (f", cut across {cut}" if cut else "")
    )
    _annotate(figure, camera, 1 / scale)
    png = io.BytesIO()
    FigureCanvasAgg(figure).print_png(png)
    return {
        "iteration": O.iter,
        "spheres": int(kept.sum()),
        "drawn_as_bounds": dict(as_bounds),
        "left_out": left_out,
        "extent": {"min": low.tolist(), "max": high.tolist()},
        "color_range": colour_range,
        "png": base64.b64encode(png.getvalue()).decode(),
    }
