import { callTool } from '@pyne/mcp-kit';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { needing, useBridge } from '../../yade-client/test/harness.ts';
import { createYadeCatalog } from '../src/index.ts';

/** Two spheres that overlap, and a third that flies apart from them at 2 m/s. */
const THREE = `
from yade import plot
O.reset(); plot.reset()
steel = O.materials[O.materials.append(FrictMat(young=1e6, density=100))]
O.bodies.append([sphere((x, 0, 0), .5) for x in (0, .99, 5)])
O.engines = [ForceResetter(), InsertionSortCollider([Bo1_Sphere_Aabb()]),
  InteractionLoop([Ig2_Sphere_Sphere_ScGeom()], [Ip2_FrictMat_FrictMat_FrictPhys()], [Law2_ScGeom_FrictPhys_CundallStrack()]),
  NewtonIntegrator(label='newton')]
O.dt = 1e-9; O.step()
O.bodies[2].state.vel = (0, 2, 0)
`;

needing(['yade'], 'the tools, with a YADE that is already open', () => {
  const bridge = useBridge();
  let catalog: ReturnType<typeof createYadeCatalog>;
  const full = (name, args?) => callTool(catalog, `yade_${name}`, args);
  const call = async (name, args?) => (await full(name, args)).body;
  const doc = async (path) => (await call('browse_api', { path })).data.entries[0].doc;
  beforeAll(() => {
    catalog = createYadeCatalog({ url: bridge.yade.url, token: bridge.yade.token, executable: 'no-such-yade' });
  });
  afterAll(() => catalog.close());

  test('the summary has the right numbers, and warns of too large a step', async () => {
    await bridge.execute(`${THREE}\nO.dt = .01; names = set(globals()) | {'names'}`);
    const { data } = await call('scene_summary');
    expect(data).toMatchObject({
      bodies: { count: 3, by_shape: { Sphere: 3 }, max_speed: 2 },
      contacts: { count: 1, per_dynamic_body: 2 / 3 },
      energy: { kinetic: expect.closeTo(2 * 100 * (4 / 3) * Math.PI * 0.5 ** 3) },
      // The radius over the speed of sound, 0.5 / sqrt(1e6 / 100).
      time_step: { critical: expect.closeTo(0.005, 9), ratio: expect.closeTo(2), automatic: false },
      warnings: [expect.stringContaining('2 times')],
    });
    expect(data.engines[3]).toMatchObject({ type: 'NewtonIntegrator', label: 'newton' });
    expect(await bridge.value('set(globals()) - names')).toEqual([]);
  });

  test('an empty scene and a diverged one are described, not crashed on', async () => {
    await bridge.execute('from yade import plot; O.reset(); plot.reset()');
    expect((await call('scene_summary')).data).toMatchObject({ bodies: { count: 0 }, unbalanced_force: null });
    for (const name of ['scene_picture', 'plot']) expect((await call(name)).error.code).toBe('not_found');
    await bridge.execute(`${THREE}\nO.bodies[0].state.pos = (float('nan'), 0, 0)`);
    expect((await call('scene_summary')).data.warnings[0]).toContain('diverged');
    expect((await call('scene_picture')).data).toMatchObject({ spheres: 2, left_out: 1 });
  });

  test('a picture puts each sphere where it is, the nearer in front', async () => {
    await bridge.execute(`O.reset()
for centre, colour in (((0, 0, 0), (1, 0, 0)), ((3, 0, 3), (0, 0, 1)), ((0, 5, 0), (0, 1, 0))): O.bodies.append(sphere(centre, 1, color=colour))`);
    const { images } = await full('scene_picture', { color_by: 'color', azimuth: 0, elevation: 0 });
    bridge.folder.write('scene.png', images[0].data);
    const read =
      "from matplotlib.image import imread\nimage = imread('scene.png')\nresult = [image[y, x, :3].round() for x, y in ((190, 600), (600, 190), (190, 190))]";
    expect(await bridge.value(read)).toEqual([
      [1, 0, 0],
      [0, 0, 1],
      [1, 1, 1],
    ]);
  });

  test('zooming frames the spheres, and cuts off the edges of a large floor', async () => {
    await bridge.execute(
      'O.reset(); O.bodies.append([sphere((0, 0, 1), 1, color=(1, 0, 0)), box((0, 0, 0), (500, 500, 0))])',
    );
    const redShare = async (zoom) => {
      bridge.folder.write(
        'scene.png',
        (await full('scene_picture', { color_by: 'color', elevation: 0, zoom })).images[0].data,
      );
      return bridge.value(
        "from matplotlib.image import imread\nimage = imread('scene.png')\nresult = (image[..., 0] - image[..., 1] > .2).mean()",
      );
    };
    expect(await redShare(false)).toBeLessThan(0.01);
    expect(await redShare(true)).toBeGreaterThan(0.4);
  });

  test('plot.data is thinned evenly, and its extremes cover every row', async () => {
    const odd = `"); raise SystemExit # '\\ é😀`;
    await bridge.execute(
      `${THREE}\nfor i in range(101): plot.addData(i=i, y=99 if i == 7 else -i)\nplot.addData({${JSON.stringify(odd)}: 1})`,
    );
    expect((await call('plot_data', { columns: ['y'], max_rows: 3 })).data).toEqual({
      total_rows: 102,
      thinned: true,
      rows: [0, 50, 101],
      columns: [{ name: 'y', min: -100, max: 99, last: -100, values: [0, -50, null] }],
    });
    expect((await call('plot_data', { columns: [odd], from_row: -1 })).data.columns).toMatchObject([
      { name: odd, values: [1] },
    ]);
    expect((await call('plot', { y: ['z'] })).error.message).toMatch(/no column 'z'. It has: .*\by\b/);
    await bridge.execute("plot.plots = {'i': ('y', None, ('i', 'r-')), 'i ': 'y'}");
    expect((await call('plot')).data.panels).toEqual([
      { x: 'i', y: ['y'], y2: ['i'] },
      { x: 'i', y: ['y'], y2: [] },
    ]);
  });

  test('a checkpoint brings back functions, variables and references into the scene', async () => {
    await bridge.execute(`${THREE}
import numpy as np, threading
from math import tau
o = Omega(); log = alias = []; probe = O.bodies[2]; integrator = O.engines[3]; grid = np.arange(3); lock = threading.Lock()
def note(step=1): log.append(probe.state.pos[1] * step); plot.addData(n=len(log))
O.engines += [PyRunner(command='note()', iterPeriod=1, initRun=True)]; O.dt = 1e-4; O.run(2, True)`);
    expect((await call('checkpoint', { name: 'a' })).data).toMatchObject({
      iteration: 3,
      bodies: 3,
      not_saved: ['lock'],
    });
    expect((await call('checkpoint', { name: 'a' })).error.code).toBe('already_exists');
    expect((await call('checkpoint', { name: '../a' })).error.code).toBe('invalid_arguments');
    const onwards =
      'integrator.damping = .5; O.run(3, True)\nresult = [log, alias is log, plot.data, newton.damping, grid, tau, steel == O.materials[0]]';
    const expected = await bridge.value(onwards);
    expect(expected[0]).toHaveLength(5);

    await bridge.execute(
      'O.reset(); plot.reset(); del log, alias, probe, integrator, grid, note, np, plot, tau, steel',
    );
    expect((await call('restore', { name: 'b' })).error.message).toContain('There are: a');
    const id = await bridge.running();
    expect((await call('restore', { name: 'a' })).error.code).toBe('run_active');
    await bridge.interrupt(id);
    expect((await call('restore', { name: 'a' })).data.not_restored).toEqual(['lock']);
    expect(await bridge.value(onwards)).toEqual(expected);
    await call('checkpoint', { name: 'a', overwrite: true, note: 'later' });
    expect((await call('list_checkpoints')).data.checkpoints).toMatchObject([
      { name: 'a', note: 'later', iteration: 6 },
    ]);
  });

  test('a class is found by its bare name or its path, with types, defaults and inherited members', async () => {
    const newton = await doc('NewtonIntegrator');
    expect(newton.attributes).toContainEqual(
      expect.objectContaining({ name: 'damping', type: 'Real', default: '0.2' }),
    );
    expect(newton.attributes).toContainEqual(expect.objectContaining({ name: 'label', inherited_from: 'Engine' }));
    for (const path of ['engine.GlobalEngine.NewtonIntegrator', 'newtonintegrator'])
      expect(await doc(path)).toEqual(newton);
    expect((await doc('O.run')).signature).toBe('run(nSteps=-1, wait=False)');
    expect([(await doc('Sphere')).category, (await doc('sphere')).category]).toEqual(['shape', 'utils']);
    expect((await call('browse_api', { path: 'NewtonIntegator' })).error.details.suggestions[0]).toContain(
      'NewtonIntegrator',
    );
    expect((await call('browse_api', { path: 'constructor' })).error.code).toBe('class_not_found');
  });

  test('every path that browsing offers can be browsed, within the size of a reply', async () => {
    const paths = new Set(['']);
    for (const path of paths) {
      const { body, text } = await full('browse_api', { path });
      expect([path, body.ok, text.length < 131_072]).toEqual([path, true, true]);
      for (const entry of body.data.entries) paths.add(entry.path);
    }
    expect(paths.size).toBeGreaterThan(400);
  });

  test('the documentation says which functors fit together', async () => {
    const law = (await doc('Law2_ScGeom_FrictPhys_CundallStrack')).fits;
    expect(law.handles).toEqual(['ScGeom', 'FrictPhys']);
    expect(law.functors).toEqual(
      expect.arrayContaining(['Ig2_Sphere_Sphere_ScGeom', 'Ip2_FrictMat_FrictMat_FrictPhys']),
    );
    expect(law.through_base_class).toContain('Ig2_Sphere_Sphere_ScGeom6D');
    expect([...law.functors, ...law.through_base_class]).not.toContain('Ig2_Sphere_Sphere_L3Geom');
    expect((await doc('Ip2_FrictMat_FrictMat_MindlinPhys')).fits.functors).toContain('Law2_ScGeom_MindlinPhys_Mindlin');
    expect((await doc('Facet')).fits.functors).toEqual(
      expect.arrayContaining(['Bo1_Facet_Aabb', 'Ig2_Facet_Sphere_ScGeom']),
    );
  });

  test.each([
    ['triaxial stress control', 'TriaxialStressController'],
    ['gravity damping', 'NewtonIntegrator'],
    ['damping', 'NewtonIntegrator'],
    ['periodic triaxial', 'PeriTriaxController'],
    ['save simulation', 'Omega'],
    ['unbalancedForce', 'unbalancedForce'],
    ['hertz contact', 'Law2_ScGeom_MindlinPhys_Mindlin'],
  ])('searching for "%s" finds %s', async (query, name) => {
    expect((await call('query_api', { query, limit: 5 })).data.entries.map((entry) => entry.name)).toContain(name);
  });
});
