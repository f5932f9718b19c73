/** Python that drops 200 spheres into a box, the same way every time. */
export const SCENE = `
from yade import pack
O.reset()
O.bodies.append(geom.facetBox((.5, .5, .5), (.5, .5, .5), wallMask=31))
cloud = pack.SpherePack()
cloud.makeCloud((0, 0, 0), (1, 1, .6), rMean=.04, rRelFuzz=.3, num=200, seed=1)
cloud.toSimulation()
O.engines = [
    ForceResetter(),
    InsertionSortCollider([Bo1_Sphere_Aabb(), Bo1_Facet_Aabb()]),
    InteractionLoop(
        [Ig2_Sphere_Sphere_ScGeom(), Ig2_Facet_Sphere_ScGeom()],
        [Ip2_FrictMat_FrictMat_FrictPhys()],
        [Law2_ScGeom_FrictPhys_CundallStrack()]),
    NewtonIntegrator(gravity=(0, 0, -9.81), damping=.2, label='newton')]
O.dt = .5 * PWaveTimeStep()
`;
