"""`plot.data` as numbers and as a picture."""

from __future__ import annotations

import base64
import io
import math
from typing import Any

from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from yade import plot

_MAX_PANELS = 6
_MAX_VALUES = 5000
_COUNTERS = ("t", "time", "i", "iter", "iteration", "step")


def _number(value: Any) -> float:
    try:
        return float(value)
    except (TypeError, ValueError):
        return math.nan


def _column(name: str) -> list[float]:
    if not any(plot.data.values()):
        raise LookupError("plot.data is empty. Record rows with plot.addData(...), usually from a PyRunner.")
    if name not in plot.data:
        raise LookupError(f"plot.data has no column {name!r}. It has: {', '.join(map(str, plot.data))}.")
    return [_number(value) for value in plot.data[name]]


def read(columns: list[str] | None, from_row: int, max_rows: int) -> dict[str, Any]:
    data = {name: _column(name) for name in columns or plot.data}
    total = max(map(len, data.values()), default=0)
    rows = list(range(total)[from_row:])
    max_rows = max(min(max_rows, _MAX_VALUES // (len(data) + 1)), 2)
    thinned = len(rows) > max_rows
    if thinned:
        rows = [rows[round(index * (len(rows) - 1) / (max_rows - 1))] for index in range(max_rows)]

    def describe(name: str, values: list[float]) -> dict[str, Any]:
        finite = [value for value in values[from_row:] if math.isfinite(value)]
        return {
            "name": name,
            "min": min(finite, default=None),
            "max": max(finite, default=None),
            "last": finite[-1] if finite else None,
            "values": [values[row] if row < len(values) and math.isfinite(values[row]) else None for row in rows],
        }

    described = [describe(name, values) for name, values in data.items()]
    return {"total_rows": total, "thinned": thinned, "rows": rows, "columns": described}


def _declared_panels() -> list[dict[str, Any]]:
    """Read `plot.plots`: None starts the right-hand axis, and spaces let two plots share an x column."""
    panels = []
    for x, specification in plot.plots.items():
        if specification is None:
            continue
        sides: list[list[str]] = [[]]
        for item in specification if isinstance(specification, (tuple, list)) else [specification]:
            source = item[0] if isinstance(item, (tuple, list)) else item
            if source is None or source == "|||":
                sides.append([])
            else:
                names = source() if callable(source) else source.keys() if hasattr(source, "keys") else [source]
                sides[-1] += names
        panels.append({"x": x.strip(), "y": sides[0], "y2": sides[1] if sides[1:] else []})
    return panels


def _panels(x: str | None, y: list[str] | None, y2: list[str] | None) -> list[dict[str, Any]]:
    declared = _declared_panels()
    if declared and not (x or y or y2):
        return declared
    x = x or (
        declared[0]["x"] if declared else next((name for name in (*_COUNTERS, *plot.data) if name in plot.data), "")
    )
    if y or y2:
        return [{"x": x, "y": y or [], "y2": y2 or []}]
    return [{"x": x, "y": [name], "y2": []} for name in plot.data if name != x] or [{"x": x, "y": [x], "y2": []}]


def _draw(axes: Any, panel: dict[str, Any], *, log_y: bool) -> None:
    xs = _column(panel["x"])
    lines: list[Any] = []
    for side, names in ((axes, panel["y"]), (axes.twinx() if panel["y2"] else axes, panel["y2"])):
        if not names:
            continue
        for name in names:
            # A row that lacks only this column is skipped; a row without x is a break made by plot.splitData().
            points = [(a, b) for a, b in zip(xs, _column(name)) if not math.isnan(b) or math.isnan(a)]
            style = {"linestyle": "-" if side is axes else "--", "marker": "." if len(points) < 30 else ""}
            label = plot.labels.get(name, name) + ("" if side is axes else " (right)")
            lines += side.plot([a for a, _ in points], [b for _, b in points], f"C{len(lines)}", label=label, **style)
        side.set_ylabel(", ".join(plot.labels.get(name, name) for name in names), wrap=True)
        side.grid(side is axes)
        if log_y and side is axes:
            side.set_yscale("log")
    axes.set_xlabel(plot.labels.get(panel["x"], panel["x"]))
    if len(lines) > 1:
        axes.legend(handles=lines, loc="lower center", bbox_to_anchor=(0.5, 1), ncol=2, frameon=False)


def draw(x: str | None, y: list[str] | None, y2: list[str] | None, log_y: bool) -> dict[str, Any]:
    panels = _panels(x, y, y2)
    shown = panels[:_MAX_PANELS]
    across = 1 if len(shown) == 1 else 2
    down = math.ceil(len(shown) / across)
    # No pyplot: it keeps global state, and with the GUI it would open windows.
    figure = Figure(figsize=(8, 5) if across == 1 else (11, 4.2 * down), dpi=100, constrained_layout=True)
    for index, panel in enumerate(shown):
        _draw(figure.add_subplot(down, across, index + 1), panel, log_y=log_y)
    png = io.BytesIO()
    FigureCanvasAgg(figure).print_png(png)
    return {
        "panels": shown,
        "panels_left_out": len(panels) - len(shown),
        "total_rows": len(plot.data[shown[0]["x"]]),
        "png": base64.b64encode(png.getvalue()).decode(),
    }
