"""The state of the scene in a few numbers."""

from __future__ import annotations

import math
from collections import Counter
from typing import Any

from yade import O, plot, utils

_MAX_ENGINES = 64


def _name(item: object) -> str:
    return type(item).__name__


def _finite(value: Any) -> float | None:
    return float(value) if math.isfinite(value) else None


def _engine(index: int, engine: Any) -> dict[str, Any]:
    entry: dict[str, Any] = {"index": index, "type": _name(engine)}
    if engine.label:
        entry["label"] = engine.label
    if engine.dead:
        entry["dead"] = True
    holders = [engine, *(getattr(engine, f"{kind}Dispatcher", None) for kind in ("bound", "geom", "phys", "law"))]
    functors = [_name(functor) for holder in holders for functor in getattr(holder, "functors", ())]
    if functors:
        entry["functors"] = functors
    settings = {name: getattr(engine, name) for name in ("damping", "command", "iterPeriod") if hasattr(engine, name)}
    if hasattr(engine, "gravity"):
        settings["gravity"] = [float(component) for component in engine.gravity]
    return {**entry, "settings": settings} if settings else entry


def _bodies() -> dict[str, Any]:
    shapes: Counter[str] = Counter()
    radii, speeds, centres = [], [], []
    for body in O.bodies:
        shapes[_name(body.shape)] += 1
        if _name(body.shape) == "Sphere":
            radii.append(float(body.shape.radius))
        if body.dynamic:
            speeds.append(float(body.state.vel.norm()))
            centres.append(tuple(body.state.pos))
    sound = [centre for centre in centres if all(map(math.isfinite, centre))]
    axes = list(zip(*sound))
    return {
        "count": sum(shapes.values()),
        "dynamic": len(speeds),
        "by_shape": dict(shapes),
        "radius": {"min": min(radii), "mean": sum(radii) / len(radii), "max": max(radii)} if radii else None,
        "centres": {"min": [float(min(a)) for a in axes], "max": [float(max(a)) for a in axes]} if axes else None,
        "max_speed": max(filter(math.isfinite, speeds), default=None),
        "not_finite": len(centres) - len(sound),
    }


def _contacts() -> dict[str, Any]:
    physics: Counter[str] = Counter()
    touching: Counter[int] = Counter()
    for contact in O.interactions:
        physics[_name(contact.phys)] += 1
        touching.update((contact.id1, contact.id2))
    moving = [touching[body.id] for body in O.bodies if body.dynamic]
    return {
        "count": sum(physics.values()),
        "by_physics": dict(physics),
        "per_dynamic_body": sum(moving) / len(moving) if moving else None,
    }


def _time_step(bodies: dict[str, Any]) -> dict[str, Any]:
    # Without spheres YADE logs a warning and returns 1.
    critical = _finite(utils.PWaveTimeStep()) if bodies["radius"] else None
    steppers = [e for e in O.engines if any(base.__name__ == "TimeStepper" for base in type(e).__mro__)]
    return {
        "dt": float(O.dt),
        "critical": critical,
        "ratio": float(O.dt) / critical if critical else None,
        "automatic": any(stepper.active and not stepper.dead for stepper in steppers),
    }


def _warnings(bodies: dict[str, Any], time_step: dict[str, Any]) -> list[str]:
    found = []
    if bodies["not_finite"]:
        found.append(f"{bodies['not_finite']} bodies have positions that are not finite: the simulation has diverged.")
    if not time_step["automatic"] and (time_step["ratio"] or 0) > 1:
        found.append(
            f"O.dt is {time_step['ratio']:.3g} times the P-wave critical step. YADE raises no error when a run goes "
            "unstable; try O.dt = 0.5 * PWaveTimeStep()."
        )
    if bodies["radius"] and (bodies["max_speed"] or 0) * time_step["dt"] > bodies["radius"]["min"]:
        found.append("A body moves more than the smallest radius in one step, so it can pass through others.")
    if bodies["count"] and not O.engines:
        found.append("There are bodies but no engines, so a run moves nothing.")
    return found


def summarize() -> dict[str, Any]:
    bodies, contacts = _bodies(), _contacts()
    time_step = _time_step(bodies)
    tracked = {name: _finite(value) for name, value in O.energy.items()} if O.trackEnergy else None
    return {
        "iteration": O.iter,
        "simulated_time": float(O.time),
        "running": O.running,
        "bodies": bodies,
        "contacts": contacts,
        "engines": [_engine(index, engine) for index, engine in enumerate(O.engines[:_MAX_ENGINES])],
        "energy": {"kinetic": _finite(utils.kineticEnergy()), "tracked": tracked},
        "unbalanced_force": _finite(utils.unbalancedForce()) if contacts["count"] else None,
        "time_step": time_step,
        "periodic_cell": [float(length) for length in O.cell.size] if O.periodic else None,
        "plot_columns": sorted(map(str, plot.data)),
        "warnings": _warnings(bodies, time_step),
    }
