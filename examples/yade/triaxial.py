"""A drained triaxial test on the spheres of the current scene, such as those that deposit.py leaves.

Without any, it makes its own. The sample is compacted to 100 kPa with little friction, and then
compressed along z at constant lateral stress. Compression is positive in the results.
"""

from math import asin, degrees, radians

from yade import *
from yade import pack, plot, utils

CONFINEMENT = 100e3
FINAL_STRAIN = 0.2
STRAIN_RATE = 0.2

grains = [(body.state.pos, body.shape.radius) for body in O.bodies if isinstance(body.shape, Sphere)]
if not grains:
    cloud = pack.SpherePack()
    cloud.makeCloud((0, 0, 0), (0.2, 0.2, 0.2), rMean=0.008, rRelFuzz=0.25, num=600, seed=1)
    grains = cloud.toList()
low = [min(centre[axis] - radius for centre, radius in grains) for axis in range(3)]
high = [max(centre[axis] + radius for centre, radius in grains) for axis in range(3)]

O.reset()
plot.reset()
O.materials.append(FrictMat(young=1e8, poisson=0.3, frictionAngle=0, density=0, label="platen"))
O.materials.append(FrictMat(young=1e8, poisson=0.3, frictionAngle=radians(5), density=2600, label="sand"))
# The controller takes bodies 0 to 5 for its walls.
O.bodies.append(utils.aabbWalls([Vector3(low), Vector3(high)], thickness=0, material="platen"))
O.bodies.append([utils.sphere(centre, radius, material="sand") for centre, radius in grains])

triax = TriaxialStressController(stressMask=0b111, internalCompaction=False, max_vel=0.2, label="triax")
triax.goal1 = triax.goal2 = triax.goal3 = -CONFINEMENT
O.engines = [
    ForceResetter(),
    InsertionSortCollider([Bo1_Sphere_Aabb(), Bo1_Box_Aabb()]),
    InteractionLoop(
        [Ig2_Sphere_Sphere_ScGeom(), Ig2_Box_Sphere_ScGeom()],
        [Ip2_FrictMat_FrictMat_FrictPhys()],
        [Law2_ScGeom_FrictPhys_CundallStrack()],
    ),
    GlobalStiffnessTimeStepper(timeStepUpdateInterval=50, timestepSafetyCoefficient=0.8),
    triax,
    NewtonIntegrator(damping=0.3, label="newton"),
]
O.dt = 0.5 * utils.PWaveTimeStep()

while not (abs(triax.meanStress / -CONFINEMENT - 1) < 0.005 and utils.unbalancedForce() < 0.005):
    O.run(500, True)
print(f"Consolidated at iteration {O.iter}, porosity {triax.porosity:.3f}")

utils.setContactFriction(radians(30))
triax.width0, triax.height0, triax.depth0 = triax.width, triax.height, triax.depth
# With its bit of the mask cleared, goal3 is a strain rate.
triax.stressMask, triax.goal3 = 0b011, -STRAIN_RATE
for body in O.bodies:
    body.state.refPos, body.state.refOri = body.state.pos, body.state.ori


def record() -> None:
    axial = -triax.stress(triax.wall_front_id)[2]
    lateral = -(triax.stress(triax.wall_right_id)[0] + triax.stress(triax.wall_top_id)[1]) / 2
    strain = -triax.strain[2]
    plot.addData(strain=100 * strain, q=(axial - lateral) / 1e3, lateral=lateral / 1e3, volume=-100 * sum(triax.strain))
    if strain >= FINAL_STRAIN:
        O.pause()


O.engines += [PyRunner(command="record()", iterPeriod=100, initRun=True)]
plot.plots = {"strain": ("q", None, "volume")}
plot.labels = {"strain": "axial strain (%)", "q": "deviator stress (kPa)", "volume": "volumetric strain (%)"}
O.run(wait=True)

peak = max(plot.data["q"])
result = {"peak_deviator_kpa": peak, "friction_angle": degrees(asin(peak / (peak + 2 * CONFINEMENT / 1e3)))}
print(result)
