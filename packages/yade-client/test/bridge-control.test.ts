import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { eventually, failureOf, inBoth, needing, useBridge } from './harness.ts';
import { SCENE } from './scene.ts';

/** Python that blocks in one native call, out of reach of any exception, until `gate.release()`. */
const GATE = 'import threading\ngate = threading.Lock()\ngate.acquire()\n';

inBoth('process and control', (options) => {
  const bridge = useBridge(options);

  test('1. foreign origins, hosts and content types are refused, and so is a missing token', async () => {
    const post = (headers) => bridge.raw('/execute_code', '{"code": "reached = True"}', headers);
    expect((await post({ origin: 'https://foreign.example' })).status).toBe(403);
    expect((await post({ origin: 'http://localhost.foreign.example' })).status).toBe(403);
    expect((await post({ origin: 'null' })).status).toBe(403);
    expect((await post({ host: 'foreign.example' })).status).toBe(403);
    expect((await post({ 'content-type': 'text/plain' })).status).toBe(415);
    expect((await post({ authorization: 'Bearer wrong' })).status).toBe(401);
    expect((await bridge.raw('/events', undefined, { authorization: '' })).status).toBe(401);
    expect(await bridge.value("'reached' in globals()")).toBe(false);
    const offLoopback = await failureOf(
      bridge.execute("import yade_mcp_bridge as b; b.access.Access('0.0.0.0', None)"),
    );
    expect(offLoopback.message).toContain('pass token=');
  });

  test('4. sys.exit() ends only the snippet', async () => {
    expect((await bridge.execute("import sys; print('bye'); sys.exit()")).output).toBe('bye\n');
    expect((await failureOf(bridge.execute('exit(3)'))).details.exception_type).toBe('SystemExit');
    expect(await bridge.value('sys.stdin.closed')).toBe(false);
  });

  test('4, 10. health shows a stuck executor, and a snippet that times out in the queue never runs', async () => {
    const flag = bridge.folder.write('gate', '');
    const stuck = `import os; os.system('while [ -e ${flag} ]; do sleep 0.05; done')\nwent_on = True`;
    await eventually(async () => (await failureOf(bridge.execute(stuck, { timeoutMs: 500 }))).details).toMatchObject({
      method: 'stuck_in_c',
      started: true,
    });
    expect((await bridge.client.health()).executor).toMatchObject({
      state: 'stuck',
      stack: expect.stringContaining('os.system'),
    });
    expect(await failureOf(bridge.execute('late = True', { timeoutMs: 50 }))).toMatchObject({
      code: 'timeout',
      message: expect.stringContaining('never ran'),
      details: { method: 'unsettled' },
    });
    rmSync(flag);
    expect(await bridge.value("[name in globals() for name in ('late', 'went_on')]")).toEqual([false, false]);
  });

  test('a snippet that loops is ended at its timeout, with its output', async () => {
    const looping = () => failureOf(bridge.execute("print('so far')\nwhile True: pass", { timeoutMs: 300 }));
    await eventually(looping).toMatchObject({
      code: 'terminated',
      details: { method: 'async_exc' },
      data: { output: 'so far\n' },
    });
  });

  test.each([
    ['0', 'completed'],
    ['', 'completed'],
    ['2', 'failed'],
    ["'why'", 'failed'],
  ])('5. sys.exit(%s) leaves a task %s', async (code, status) => {
    expect((await bridge.run(`import sys; sys.exit(${code})`)).status).toBe(status);
  });

  test('a plain loop is interrupted; its finally block runs to the end and its variables stay', async () => {
    const loop = "import time\ntry:\n  print('ready')\n  while True: pass\nfinally:\n  time.sleep(.8)\n  kept = 7";
    expect((await bridge.interrupt(await bridge.ready(loop))).status).toBe('interrupted');
    expect(await bridge.value('kept')).toBe(7);
  });

  test('8. bare excepts in loops cannot keep a task alive', async () => {
    const id = await bridge.ready(`import time
while True:
  try:
    while True:
      try:
        print('ready'); time.sleep(.02)
      except: pass
  except: print('outer')`);
    expect((await bridge.interrupt(id)).status).toBe('interrupted');
    expect((await bridge.run('1 + 1')).result).toBe(2);
  });

  test('9. a stop that waits for a native call is shown, with where the script is', async () => {
    const id = await bridge.ready(`${GATE}print('ready')\ngate.acquire()\nprint('went on')`);
    await eventually(async () => (await bridge.status(id)).progress.stack).toMatch(/line 5.*\n\s+gate.acquire/);
    expect((await bridge.client.interruptTask(id)).method).toBe('flag_and_async_exc');
    expect((await bridge.client.interruptTask(id)).method).toBe('flag_only');
    expect(await bridge.status(id)).toMatchObject({
      status: 'running',
      progress: { stop_pending_seconds: expect.any(Number), stack: expect.stringContaining('gate.acquire') },
    });
    await bridge.execute('gate.release()');
    expect(await bridge.wait(id)).toMatchObject({ status: 'interrupted', output: 'ready' });
  });

  test('12. fifty snippets at once all run, one at a time', async () => {
    await bridge.execute('import time; n = 0');
    const bump = () => bridge.value('seen = n; time.sleep(.001); n = result = seen + 1');
    const counts = await Promise.all(Array.from({ length: 50 }, bump));
    expect(counts.sort((a, b) => a - b)).toEqual(Array.from({ length: 50 }, (_, index) => index + 1));
  });

  test('tasks run in order, and a queued one can be cancelled', async () => {
    const first = await bridge.ready(`${GATE}order = [1]; print('ready'); gate.acquire()`);
    const second = await bridge.submit('order.append(2)');
    const third = await bridge.submit('result = order + [3]');
    expect(await bridge.status(third)).toMatchObject({ status: 'pending', tasks_ahead: 2 });
    expect((await bridge.client.interruptTask(second)).method).toBe('canceled_while_queued');
    await bridge.execute('gate.release()');
    expect((await bridge.wait(third)).result).toEqual([1, 3]);
    expect(await failureOf(bridge.client.interruptTask(first))).toMatchObject({
      code: 'already_terminal',
      data: { status: 'completed', interrupt_requested: false },
    });
    expect((await bridge.client.listTasks({ offset: 1, limit: 1 })).tasks).toMatchObject([
      { task_id: second, status: 'canceled' },
    ]);
  });

  test('13. after SIGKILL the history is whole, and says that the process died', async () => {
    const done = await bridge.run('result = {"answer": 42}');
    const running = await bridge.ready("print('ready, no newline', end='')\nimport time; time.sleep(600)");
    const queued = await bridge.submit('pass');
    process.kill(bridge.yade.pid, 'SIGKILL');
    await bridge.yade.exited;
    await bridge.start();
    expect(await bridge.status(done.task_id)).toMatchObject({ status: 'completed', result: { answer: 42 } });
    expect(await bridge.status(running)).toMatchObject({
      status: 'failed',
      error: expect.stringContaining('process died'),
      output: 'ready, no newline',
      end_time: expect.any(Number),
    });
    expect((await bridge.status(queued)).status).toBe('canceled');
  });

  test('SIGTERM marks the task interrupted', async () => {
    const id = await bridge.ready("import time\nprint('ready')\nwhile True: time.sleep(.01)");
    process.kill(bridge.yade.pid, 'SIGTERM');
    expect((await bridge.yade.exited).signal).toBe('SIGTERM');
    const history = JSON.parse(readFileSync(join(bridge.folder.path, '.yade-mcp/tasks.json'), 'utf8'));
    expect(history.at(-1)).toMatchObject({ format: 1, task_id: id, status: 'interrupted' });
    await bridge.start();
  });
});

needing(['yade'], 'control of a run', () => {
  const bridge = useBridge();
  const runner = (body: string, ending = 'O.run(wait=True)') =>
    `${SCENE}\nimport sys, time\ndef act():\n  ${body}\nO.engines += [PyRunner(command='act()', iterPeriod=50)]\n${ending}`;

  test.each([
    ['2. O.reset()', 'O.reset()', 0],
    ['3. O.load()', "O.load('start.yade')", 210],
  ])('%s in a snippet is refused under a task, and otherwise stops the run first', async (_, call, bodies) => {
    const busy = `${SCENE}\nO.engines += [PyRunner(command='O.iter', iterPeriod=1)]\nO.save('start.yade')\nO.run()`;
    const id = await bridge.running(busy);
    expect((await failureOf(bridge.execute(call))).message).toContain('interrupt the task first');
    expect((await bridge.interrupt(id)).status).toBe('interrupted');
    for (let round = 0; round < 4; round++) {
      await bridge.execute(busy);
      expect(await bridge.value(`${call}\nresult = [O.running, O.iter, len(O.bodies)]`)).toEqual([false, 0, bodies]);
    }
  });

  test('a task may reset and load between runs and during one, but a PyRunner may not', async () => {
    const script = `${SCENE}\nO.run(30, True); O.saveTmp(); O.run(); O.reset(); O.loadTmp(); O.run(12, True); result = O.iter`;
    expect((await bridge.run(script)).result).toBe(42);
    expect((await bridge.run(runner('O.reset()'))).error).toContain('would freeze YADE');
  });

  test.each([
    ['sys.exit()', 'O.run(wait=True)', 'completed'],
    ['exit(1)', 'O.run()', 'failed'],
    ['raise SystemExit(0)', 'O.run()', 'completed'],
    ['sys.exit(0)', 'while True: O.step()', 'completed'],
  ])('6. %s in a PyRunner under %s ends the task as %s', async (body, ending, status) => {
    expect(await bridge.run(runner(body, ending))).toMatchObject({
      status,
      progress: { iteration: 50, running: false },
    });
  });

  test('6. an endless PyRunner is reported with its stack, lets snippets in, and can be interrupted', async () => {
    const id = await bridge.ready(runner("print('ready')\n  while True: time.sleep(.01)"));
    await eventually(async () => (await bridge.status(id)).progress).toMatchObject({
      stalled_seconds: expect.any(Number),
      stack: expect.stringContaining('in act'),
    });
    expect(await bridge.execute('O.iter')).toMatchObject({
      result: 50,
      warnings: [expect.stringContaining('PyRunner')],
    });
    expect(await bridge.interrupt(id)).toMatchObject({
      status: 'interrupted',
      progress: { last_run: { step_incomplete: true } },
    });
    expect((await bridge.run('O.run(10, True); result = O.iter')).result).toBe(60);
  });

  test('7. an interrupt works after O.engines was replaced, and keeps the scene', async () => {
    const id = await bridge.running();
    await bridge.execute('O.engines = [ForceResetter(), NewtonIntegrator()]');
    const { status, progress } = await bridge.interrupt(id);
    expect(status).toBe('interrupted');
    expect(await bridge.value('[O.iter, O.subStep, O.running, len(O.bodies)]')).toEqual([
      progress.iteration,
      -1,
      false,
      210,
    ]);
    expect((await bridge.run('O.run(5, True); result = O.iter')).result).toBe(progress.iteration + 5);
  });

  test('an interrupt comes within a step', async () => {
    const gated = `${GATE}${runner("print('ready'); gate.acquire(timeout=.5)", 'O.run(wait=True)')}`;
    const id = await bridge.ready(gated.replace('iterPeriod=50', 'iterPeriod=1'));
    await bridge.client.interruptTask(id);
    const asked = (await bridge.status(id)).progress.iteration;
    expect((await bridge.wait(id)).progress.iteration - asked).toBeLessThanOrEqual(1);
  });

  test.each([
    ['sleeps', 'while True: time.sleep(.05)'],
    ['computes', 'while True: pass'],
    ['calls O.step()', 'while True: O.step()'],
    ['runs in pieces', 'while True: O.run(3, True)'],
  ])('11. a snippet is answered, on a still scene, while a task %s', async (_, loop) => {
    const id = await bridge.ready(`${SCENE}\nimport time\nprint('ready')\n${loop}`);
    for (let round = 0; round < 5; round++) {
      const reply = await bridge.execute('at = O.iter; time.sleep(.02); result = [O.iter - at, O.subStep]');
      expect(reply).toEqual({ output: '', result: [0, -1] });
    }
    expect((await bridge.interrupt(id)).status).toBe('interrupted');
  });

  test('a snippet sees the run as running, may change it, and may not start another', async () => {
    const id = await bridge.running(`${SCENE}\nO.run(10**9)`);
    expect(await bridge.value('newton.damping = .7; result = [O.running, Omega().running]')).toEqual([true, true]);
    expect((await failureOf(bridge.execute('Omega().run(1)'))).details.exception_type).toBe('RuntimeError');
    await eventually(async () => (await bridge.status(id)).progress).toMatchObject({
      target_iteration: 10 ** 9,
      eta_seconds: expect.any(Number),
    });
    const target = await bridge.value('O.stopAtIter = result = O.iter + 10');
    expect((await bridge.wait(id)).progress.last_run).toEqual({
      reason: 'target_reached',
      iteration: target,
      target_iteration: target,
    });
    expect(await bridge.value('newton.damping')).toBe(0.7);
  });

  test("a snippet's own run is paused at its timeout", async () => {
    await bridge.execute(SCENE);
    const endless = () => failureOf(bridge.execute('O.run(wait=True)', { timeoutMs: 200 }));
    await eventually(endless).toMatchObject({ code: 'interrupted', details: { method: 'cycle_interrupt' } });
    expect(await bridge.value('[O.running, O.subStep]')).toEqual([false, -1]);
  });

  test('the error of a run that a snippet left going reaches a later snippet', async () => {
    await bridge.execute(runner('1 / 0', 'O.run()'));
    await eventually(async () => (await bridge.execute('O.iter')).warnings?.[0]).toContain('ZeroDivisionError');
  });
});
