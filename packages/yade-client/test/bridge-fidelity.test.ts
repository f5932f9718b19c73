import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runInYade } from '../src/index.ts';
import { eventually, failureOf, inBoth, needing, useBridge, useDisplay } from './harness.ts';
import { SCENE } from './scene.ts';

inBoth('fidelity to a plain script', (options) => {
  const bridge = useBridge(options);
  const runFile = async (scriptPath: string, args?: string[]) =>
    bridge.wait((await bridge.client.submitTask({ scriptPath, args })).task_id);

  test('16. a script imports its neighbours, sees edits to them, and has its own argv', async () => {
    mkdirSync(join(bridge.folder.path, 'study'));
    const path = bridge.folder.write(
      'study/main.py',
      'import sys, beside\nresult = [beside.N, sys.argv, __file__, __name__]',
    );
    for (const n of [1, 2]) {
      bridge.folder.write('study/beside.py', `N = ${n}`);
      expect((await runFile('study/main.py', ['--fast'])).result).toEqual([n, [path, '--fast'], path, '__main__']);
    }
  });

  test('17. os.chdir() loses neither the log nor the history', async () => {
    const task = await bridge.run("import os; home = os.getcwd(); os.mkdir('away'); os.chdir('away'); print('moved')");
    expect(task.output).toBe('moved');
    expect(readFileSync(join(bridge.folder.path, '.yade-mcp/tasks.json'), 'utf8')).toContain(task.task_id);
    expect(existsSync(join(bridge.folder.path, 'away/.yade-mcp'))).toBe(false);
    await bridge.execute('os.chdir(home)');
  });

  test('21. a stage that depends on a failed one is canceled, and so on down the chain', async () => {
    const broken = await bridge.submit('1 / 0');
    const second = await bridge.submit('staged = True', { dependsOn: broken });
    const third = await bridge.submit('staged = True', { dependsOn: second });
    const free = await bridge.submit("'staged' in globals()");
    const after = await bridge.submit('3', { dependsOn: free });
    expect(await bridge.wait(third)).toMatchObject({ status: 'canceled', error: expect.stringContaining(second) });
    expect([(await bridge.wait(free)).result, (await bridge.wait(after)).result]).toEqual([false, 3]);
    expect((await failureOf(bridge.submit('1', { dependsOn: 'none' }))).code).toBe('not_found');
  });

  test("23. snippets leave a task's variable `result` alone", async () => {
    const id = await bridge.ready(
      "import time\nresult = [1]; go = False\nprint('ready')\nwhile not go: time.sleep(.01)\nresult.append(2)",
    );
    expect(await bridge.value('x = 1')).toBeNull();
    expect(await bridge.value('result')).toEqual([1]);
    expect(
      await bridge.value('def f(result): return result\nresult = 5\nresult = [f(result=result) for _ in "ab"]'),
    ).toEqual([5, 5]);
    await bridge.execute('go = True');
    expect((await bridge.wait(id)).result).toEqual([1, 2]);
  });

  test('a result is what this call assigned, even if equal to an older one', async () => {
    const codes = [
      'result = 5',
      'result = 5',
      'y = 1',
      'if False: result = 6',
      'result += 1',
      'y = 1\ny',
      'for result in (8,): pass',
    ];
    const results = [];
    for (const code of codes) results.push(await bridge.value(code));
    expect(results).toEqual([5, 5, null, null, 6, null, 8]);
  });

  test('24. an expression that raises SyntaxError runs once', async () => {
    await bridge.execute('calls = []');
    expect((await failureOf(bridge.execute("(calls.append(1), eval('1 +'))"))).details.exception_type).toBe(
      'SyntaxError',
    );
    expect(await bridge.value('calls')).toEqual([1]);
  });

  test("a traceback shows the user's lines only, and a long one is kept in a file", async () => {
    const { message } = await failureOf(bridge.execute('def f():\n  return 1 / 0\nf()'));
    expect(message).toContain('return 1 / 0');
    expect(message).not.toContain('yade_mcp_bridge');
    const { details } = await failureOf(bridge.execute("raise ValueError('first\\n' + 'more\\n' * 200)"));
    expect(readFileSync(details.log_file, 'utf8')).toContain('ValueError: first');
    const wide = await failureOf(bridge.execute("raise ValueError('x' * 100_000)"));
    expect(wide).toMatchObject({
      message: expect.stringContaining('ValueError: x'),
      details: { traceback_truncated: true },
    });
  });

  test("a forked child that is terminated leaves its parent's task and history alone", async () => {
    const task = await bridge.run(`import json, multiprocessing, time
forking = multiprocessing.get_context('fork')
for delay in (0, .1):
  child = forking.Process(target=time.sleep, args=(1,)); child.start()
  time.sleep(delay); child.terminate(); child.join()
result = json.load(open('.yade-mcp/tasks.json'))[-1]['status']`);
    expect(task).toMatchObject({ status: 'completed', result: 'running' });
    expect(task.output).not.toContain('Traceback');
  });
});

/** Every bit of every position and velocity. */
const DIGEST = `
import hashlib, struct
state = b''.join(struct.pack('6d', *b.state.pos, *b.state.vel) for b in O.bodies)
print('digest', O.iter, hashlib.sha256(state).hexdigest())
`;

/** Holds a run with 200 snippets, then compares it with an unbroken run of plain YADE to the same step. */
async function expectSameAsPlain(bridge, setUp = '', options = {}) {
  const id = await bridge.running(`${SCENE}${setUp}\nO.run(wait=True)${DIGEST}`);
  const iterations = [];
  for (let round = 0; round < 200; round++) {
    const read = 'at = O.iter; [b.state.pos for b in O.bodies]; unbalancedForce(); result = [at, O.iter, O.subStep]';
    const [before, after, subStep] = await bridge.value(read);
    expect([after, subStep]).toEqual([before, -1]);
    iterations.push(before);
    await eventually(async () => (await bridge.client.health()).simulation.iteration).toBeGreaterThan(before);
  }
  expect(new Set(iterations).size).toBe(200);
  const steps = await bridge.value('O.stopAtIter = result = max(O.iter + 1, 3000)');
  const { output } = await bridge.wait(id, { filter: 'digest' });
  expect(output).toContain(`digest ${steps} `);
  const script = bridge.folder.write('plain.py', `${SCENE}${setUp}\nO.run(${steps}, True)${DIGEST}`);
  expect(await runInYade([script], options)).toContain(output);
}

needing(['yade'], 'fidelity to plain YADE', () => {
  const bridge = useBridge();

  test('a run held by 200 snippets ends bit-identical to plain YADE', () => expectSameAsPlain(bridge), 120_000);

  test('a hold never carries a run past its target, or past the pause of a PyRunner', async () => {
    const id = await bridge.submit(`${SCENE}
O.engines += [PyRunner(command='if pausing and O.iter % 5 == 0: O.pause()', iterPeriod=1)]
result = set()
for _ in range(150):
  pausing, at = False, O.iter
  O.run(3, True); result.add(O.iter - at)
  O.stopAtTime = O.time + 2.5 * O.dt; O.run(wait=True); result.add(O.iter - at)
  pausing = True
  O.run(wait=True); result.add(O.iter % 5)
result = sorted(result)`);
    while (!(await bridge.status(id)).end_time) await bridge.execute('O.iter');
    expect((await bridge.status(id)).result).toEqual([1, 3, 6]);
  });

  test('forked workers run simulations of their own, even if a snippet held the parent', async () => {
    const id = await bridge.submit(`${SCENE}
import multiprocessing
def simulate(steps):
  O.run(steps, True)
  return O.iter
with multiprocessing.get_context('fork').Pool(2, maxtasksperchild=1) as pool: result = pool.map(simulate, [3, 5, 7], 1)`);
    while (!(await bridge.status(id)).end_time) await bridge.execute("__import__('time').sleep(.05)");
    expect(await bridge.status(id)).toMatchObject({ result: [3, 5, 7], output: '' });
  });

  test('14. engines keep their indices', async () => {
    await bridge.running();
    const names = await bridge.value('O.engines[3].damping = .55; result = [type(e).__name__ for e in O.engines]');
    expect(names).toEqual(['ForceResetter', 'InsertionSortCollider', 'InteractionLoop', 'NewtonIntegrator']);
    expect(await bridge.value('newton.damping')).toBe(0.55);
  });

  test('15. a scene saved during a run has no trace of the bridge, and runs in plain YADE', async () => {
    await bridge.running();
    const at = await bridge.value("O.save('held.xml'); result = O.iter");
    expect(readFileSync(join(bridge.folder.path, 'held.xml'), 'utf8')).not.toMatch(/PyRunner|bridge/);
    const script = bridge.folder.write(
      'load.py',
      "O.load('held.xml'); O.run(10, True); print('reached', O.iter, len(O.engines))",
    );
    expect(await runInYade([script], { cwd: bridge.folder.path })).toContain(`reached ${at + 10} 4`);
  });

  test('18. without a display, a view is skipped and the log says so', async () => {
    const task = await bridge.run(
      'from yade import qt\nqt.Controller(); view = qt.View(); view.axes = True; qt.views()[0].center(); result = 1',
    );
    expect(task).toMatchObject({ status: 'completed', result: 1, output: expect.stringContaining('no display') });
    expect((await bridge.run('qt.SnapshotEngine()')).error).toContain('needs a display');
  });

  test.each([
    ['before the script ends', 'O.run()\nwhile O.running: pass'],
    ['after the script ends', 'O.run()'],
    ['under a wait', 'O.run(wait=True)'],
  ])('19. a PyRunner that raises %s fails the task', async (_, ending) => {
    const task = await bridge.run(
      `${SCENE}\ndef boom(): raise KeyError('lost')\nO.engines += [PyRunner(command='boom()', iterPeriod=20)]\n${ending}`,
    );
    expect(task).toMatchObject({ status: 'failed', progress: { last_run: { reason: 'error', iteration: 20 } } });
    expect(task.error).toMatch(/in boom[\s\S]*KeyError: 'lost'/);
  });

  test('19. so does an error of a native engine, which the log explains', async () => {
    const task = await bridge.run(`${SCENE}\nO.engines += [GlobalEngine()]\nO.run()`);
    expect(task).toMatchObject({ status: 'failed', error: expect.stringContaining('An engine failed') });
    expect(task.output).toContain('Engine::action');
  });

  test('20. a task says why and at which step its run ended', async () => {
    const id = await bridge.running(`${SCENE}\nO.run(10**9, True)`);
    const iteration = await bridge.value('O.pause(); result = O.iter');
    expect(await bridge.wait(id)).toMatchObject({
      status: 'completed',
      progress: { last_run: { reason: 'paused_by_snippet', iteration, target_iteration: 10 ** 9 } },
    });
    const own = await bridge.run(`${SCENE}\nO.engines += [PyRunner(command='O.pause()', iterPeriod=9)]\nO.run()`);
    expect(own.progress.last_run).toEqual({ reason: 'paused', iteration: 10 });
  });
});

needing(['yade'], 'two threads', () => {
  // Threads that spin while they wait would starve each other on a loaded machine.
  const options = { threads: 2, env: { OMP_WAIT_POLICY: 'passive' } };
  const bridge = useBridge(options);
  // Two threads add up forces in no fixed order, so only the integrator, which adds nothing up, uses both.
  const ordered = 'for engine in O.engines[:3]: engine.ompThreads = 1';

  test('a held run is bit-identical with -j 2', async () => {
    expect(await bridge.value('O.numThreads')).toBe(2);
    await expectSameAsPlain(bridge, ordered, options);
  }, 120_000);
});

needing(['yade', 'Xvfb'], 'the GUI', () => {
  const bridge = useBridge({ gui: true, env: useDisplay() });

  test('snippets run on the main thread, and tasks do not', async () => {
    const onMain = "__import__('threading').current_thread().name == 'MainThread'";
    expect((await bridge.client.health()).runtime_mode).toBe('gui');
    expect([await bridge.value(onMain), (await bridge.run(onMain)).result]).toEqual([true, false]);
  });

  test('4. sys.exit() and a timeout leave the GUI alive', async () => {
    await bridge.execute('import sys; sys.exit()');
    await failureOf(bridge.execute('while True: pass', { timeoutMs: 200 }));
    expect(await bridge.value('1 + 1')).toBe(2);
  });

  test('a held run is bit-identical with the GUI', () => expectSameAsPlain(bridge), 120_000);

  test('18. a task opens a view and a plot, and takes a snapshot', async () => {
    const task = await bridge.run(`${SCENE}
from yade import qt, plot
view = qt.View()
view.axes = True
plot.plots = {'i': ('t',)}; plot.addData(i=0, t=0); plot.plot()
O.run(20, True)
view.saveSnapshot('view.jpg')
result = len(qt.views())`);
    expect(task).toMatchObject({ status: 'completed', result: 1 });
    expect(task.output).not.toMatch(/another thread|different thread|outside of the main thread/);
    await eventually(() => existsSync(join(bridge.folder.path, 'view.jpg'))).toBe(true);
  });

  test.each([
    ['2', 'O.reset()'],
    ['3', 'O.loadTmp()'],
  ])('%s. %s during a run, with a view open', async (_, call) => {
    await bridge.execute(`${SCENE}\nO.saveTmp(); O.run()`);
    expect(await bridge.value(`${call}\nresult = [O.running, O.iter]`)).toEqual([false, 0]);
  });

  test('SIGTERM reaches the bridge inside the event loop', async () => {
    const id = await bridge.running();
    process.kill(bridge.yade.pid, 'SIGTERM');
    await bridge.yade.exited;
    await bridge.start();
    expect((await bridge.status(id)).status).toBe('interrupted');
  });
});
