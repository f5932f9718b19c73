"""Drops 600 spheres into a box and runs until they have come to rest.

Run it as a task, or with `yade -n -x deposit.py`. With the argument `endless` it goes on until it is interrupted or
`endless` is set to False, which leaves time to try `newton.damping = 0.4` while it runs.
"""

import sys

from yade import *
from yade import geom, pack, plot, utils

endless = "endless" in sys.argv[1:]

O.reset()
plot.reset()

O.materials.append(FrictMat(young=5e6, poisson=0.3, frictionAngle=0.5, density=2600))
O.bodies.append(geom.facetBox(center=(0.1, 0.1, 0.2), extents=(0.1, 0.1, 0.2), wallMask=31))
cloud = pack.SpherePack()
cloud.makeCloud((0, 0, 0), (0.2, 0.2, 0.4), rMean=0.01, rRelFuzz=0.25, num=600, seed=1)
cloud.toSimulation()


def watch() -> None:
    """Record a row, and stop once the forces on the spheres balance."""
    unbalanced = utils.unbalancedForce()
    plot.addData(time=O.time, unbalanced=unbalanced, kinetic=utils.kineticEnergy())
    if O.iter % 1000 == 0:
        print(f"iteration {O.iter}: unbalanced force {unbalanced:.3g}")
    if not endless and O.time > 0.5 and unbalanced < 0.005:
        O.pause()


O.engines = [
    ForceResetter(),
    InsertionSortCollider([Bo1_Sphere_Aabb(), Bo1_Facet_Aabb()]),
    InteractionLoop(
        [Ig2_Sphere_Sphere_ScGeom(), Ig2_Facet_Sphere_ScGeom()],
        [Ip2_FrictMat_FrictMat_FrictPhys()],
        [Law2_ScGeom_FrictPhys_CundallStrack()],
    ),
    # So little damping lets the spheres bounce for a long time.
    NewtonIntegrator(gravity=(0, 0, -9.81), damping=0.002, label="newton"),
    PyRunner(command="watch()", iterPeriod=100),
]
O.dt = 0.5 * utils.PWaveTimeStep()

plot.plots = {"time": ("kinetic", None, "unbalanced")}
plot.labels = {"time": "time (s)", "kinetic": "kinetic energy (J)", "unbalanced": "unbalanced force"}

O.run(wait=True)
result = {"iterations": O.iter, "unbalanced_force": utils.unbalancedForce()}
