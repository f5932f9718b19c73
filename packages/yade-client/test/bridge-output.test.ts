import { readFileSync, statSync } from 'node:fs';
import { Agent } from 'node:http';
import { expect, test } from 'vitest';
import { failureOf, inBoth, needing, useBridge } from './harness.ts';
import { SCENE } from './scene.ts';

inBoth('output and encoding', (options) => {
  const bridge = useBridge(options);

  test('25. every kind of output is captured in order, without colours', async () => {
    const code = `import ctypes, os, sys, warnings
print(1); print(2, file=sys.stderr); os.system('echo 3'); os.write(2, b'\\x1b[31m4\\x1b[0m\\n')
ctypes.CDLL(None).puts(b'5'); warnings.showwarning('6', UserWarning, 'f', 1); print('7 é✓')`;
    const expected = '1\n2\n3\n4\n5\nf:1: UserWarning: 6\n7 é✓';
    expect((await bridge.run(code)).output).toBe(expected);
    expect((await bridge.execute(code)).output).toBe(`${expected}\n`);
  });

  test('native code that holds the GIL may write more than a pipe takes', async () => {
    const { output } = await bridge.execute("import ctypes; ctypes.PyDLL(None).write(1, b'x' * 300000, 300000)");
    expect(output).toHaveLength(300_000);
  });

  test("26. a task's lines and a snippet's do not mix", async () => {
    const id = await bridge.submit(`import os, time
for i in range(200): print('task', 2 * i); os.write(1, b'task %d\\n' % (2 * i + 1)); time.sleep(.002)`);
    do {
      expect((await bridge.execute("import time; print('a'); time.sleep(.02); print('b')")).output).toBe('a\nb\n');
    } while (!(await bridge.status(id)).end_time);
    expect((await bridge.status(id, { limit: 1000 })).output.split('\n')).toEqual(
      Array.from({ length: 400 }, (_, i) => `task ${i}`),
    );
  });

  test('27. sys.stdout is a complete text stream, and survives abuse', async () => {
    const code = `import os, subprocess, sys
print(sys.stdout.encoding, sys.stdout.isatty(), flush=True)
os.write(sys.stdout.fileno(), b'fd\\n'); sys.stdout.buffer.write(b'bytes\\n'); sys.stdout.writelines(['lines\\n'])
subprocess.run(['echo', 'child'], stdout=sys.stdout)
sys.stdout.close(); sys.stdout = None`;
    expect((await bridge.run(code)).output).toBe('utf-8 False\nfd\nbytes\nlines\nchild');
    expect((await bridge.execute(code)).output).toBe('utf-8 False\nfd\nbytes\nlines\nchild\n');
  });

  test('29. non-finite numbers are strings in strict JSON', async () => {
    const { body } = await bridge.raw(
      '/execute_code',
      JSON.stringify({ code: "{'v': [float('nan'), 1e999, -1e999]}" }),
    );
    expect(body.data.result).toEqual({ v: ['NaN', 'Infinity', '-Infinity'] });
  });

  test.each([
    ['execute_code', '[]', 400, 'invalid_json', 'body'],
    ['execute_code', '{', 400, 'invalid_json', undefined],
    ['execute_code', '', 200, 'missing_field', 'code'],
    ['execute_code', '{"code": 5}', 200, 'invalid_field', 'code'],
    ['execute_code', '{"code": "1", "timeout_ms": NaN}', 200, 'invalid_field', 'timeout_ms'],
    ['execute_task', '{"code": "1", "description": 5}', 200, 'invalid_field', 'description'],
    ['execute_task', '{"script_path": "none.py"}', 200, 'script_not_found', 'script_path'],
    ['execute_task', '{"script_path": "."}', 200, 'script_read_error', 'script_path'],
    ['check_task_status', '{"task_id": "x", "limit": -1}', 200, 'invalid_field', 'limit'],
    ['check_task_status', '{"task_id": "../x"}', 200, 'not_found', undefined],
    ['nothing', '{}', 404, 'unknown_command', undefined],
  ])('30. %s with %s is a typed error', async (command, body, status, code, field) => {
    const reply = await bridge.raw(`/${command}`, body);
    expect([reply.status, reply.body.ok, reply.body.error.code, reply.body.error.details?.field]).toEqual([
      status,
      false,
      code,
      field,
    ]);
  });

  test('30. scripts are read as Python reads them, and a null description is none', async () => {
    const submit = async (name, content) => {
      const request = { request_id: 'r', script_path: bridge.folder.write(name, content), description: null };
      return (await bridge.raw('/execute_task', JSON.stringify(request))).body;
    };
    expect((await submit('latin.py', Buffer.from("\n\n'é'", 'latin1'))).error).toMatchObject({
      code: 'script_read_error',
      message: expect.stringContaining('not UTF-8'),
    });
    for (const content of [Buffer.from("# coding: latin-1\n'é'", 'latin1'), "\uFEFFx = 1\r\nresult = 'é'\r\n"]) {
      const reply = await submit('fine.py', content);
      expect(reply).toMatchObject({ type: 'result', request_id: 'r', data: { description: '', status: 'pending' } });
      expect((await bridge.wait(reply.data.task_id)).result).toBe('é');
    }
  });

  test('31. a 60 MB result is cut, and kept whole in a file', async () => {
    for (const reply of [await bridge.execute("'x' * 60_000_000"), await bridge.run("'x' * 60_000_000")]) {
      expect(reply.result.length).toBeLessThan(2000);
      expect([reply.result_truncated.bytes, statSync(reply.result_truncated.file).size]).toEqual([
        60_000_002, 60_000_002,
      ]);
    }
    const { output, output_truncated } = await bridge.execute("print('a' * 5000 + 'z')", { maxBytes: 1024 });
    expect(output).toMatch(/^\.\.\. \[TRUNCATED:.*\na{1022}z\n$/);
    expect(readFileSync(output_truncated.file, 'utf8')).toHaveLength(5002);
  });

  test('32. a page of a 100 MB log reads only that page, also after a restart', async () => {
    const { task_id } = await bridge.run("for i in range(1000): print(('%099d\\n' % i) * 1000, end='')");
    await bridge.run('pass');
    await bridge.yade.stop();
    await bridge.start();
    const bytesRead = () => Number(/rchar: (\d+)/.exec(readFileSync(`/proc/${bridge.yade.pid}/io`, 'utf8'))[1]);
    const before = bytesRead();
    const middle = await bridge.status(task_id, { skipNewest: 499_999, limit: 2 });
    const next = await bridge.status(task_id, { cursor: 999, limit: 2 });
    expect(bytesRead() - before).toBeLessThan(2_000_000);
    expect(middle.pagination).toMatchObject({ total_lines: 1_000_000, line_range: '500000-500001' });
    expect([middle, next].map(({ output }) => output.split('\n').map(Number))).toEqual([
      [499, 500],
      [0, 1],
    ]);
    expect(next.pagination).toMatchObject({ next_cursor: 1001, has_more: true });
  });

  test('32. following a log gives each line once and whole', async () => {
    const id = await bridge.submit(
      "import time\nfor i in range(30): print('a', end=''); time.sleep(.01); print(i); print()\nprint('end', end='')",
    );
    const lines = [];
    for await (const line of bridge.client.followLog(id)) lines.push(line);
    expect(lines).toEqual([...Array.from({ length: 30 }, (_, i) => [`a${i}`, '']).flat(), 'end']);
  });

  test('34. a connection is reused, with TCP_NODELAY', async () => {
    const agent = new Agent({ keepAlive: true, maxSockets: 1 });
    const code = `import socket, yade_mcp_bridge as b, gc
server = next(o for o in gc.get_objects() if type(o) is b.server.Server)
result = {bool(c.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)) for c in server.connections.copy()}`;
    const first = await bridge.raw('/health', undefined, {}, { agent });
    const second = await bridge.raw('/execute_code', JSON.stringify({ code }), {}, { agent });
    agent.destroy();
    expect(second).toMatchObject({
      port: first.port,
      body: { type: 'execute_code_result', request_id: 'unknown', data: { result: [true] } },
    });
  });
});

needing(['yade'], "YADE's output and values", () => {
  const bridge = useBridge();
  const crowded =
    "print('before'); pack.SpherePack().makeCloud((0, 0, 0), (1, 1, 1), rMean=.4, num=500); print('after')";

  test('25. the C++ log arrives in order, for a task and for a snippet that holds one', async () => {
    expect((await bridge.run(crowded)).output).toMatch(/^before\n<WARNING> .*\nafter$/);
    const id = await bridge.running();
    expect((await bridge.execute(crowded)).output).toMatch(/^before\n<WARNING> .*\nafter\n$/);
    expect((await bridge.interrupt(id)).output).toBe('');
  });

  test("26. a PyRunner's lines stay with the task while snippets hold the run", async () => {
    const id = await bridge.submit(
      `${SCENE}\nO.engines += [PyRunner(command='print(O.iter)', iterPeriod=5)]\nO.run(2001)`,
    );
    while (!(await bridge.status(id)).end_time) expect((await bridge.execute("print('mine')")).output).toBe('mine\n');
    expect((await bridge.status(id, { limit: 1000 })).output).toBe(
      Array.from({ length: 400 }, (_, i) => 5 * i + 5).join('\n'),
    );
  });

  test('28. vectors, matrices, arrays and odd keys convert recursively', async () => {
    const code = `import numpy
loop = []; loop.append(loop)
result = [Vector3(1, 2, 3), Matrix3(1, 2, 3, 4, 5, 6, 7, 8, 9), Quaternion(1, 0, 0, 0), AlignedBox3((0, 0, 0), (1, 1, 1)),
  numpy.int64(1), numpy.bool_(True), numpy.array([[.5, numpy.nan]]), {(1, 2): (3,)}, 2**60, loop]`;
    const expected = [
      [1, 2, 3],
      [
        [1, 2, 3],
        [4, 5, 6],
        [7, 8, 9],
      ],
      [0, 0, 0, 1],
      [
        [0, 0, 0],
        [1, 1, 1],
      ],
      1,
      true,
      [[0.5, 'NaN']],
      { '(1, 2)': [3] },
      '1152921504606846976',
      ['<circular>'],
    ];
    expect(await bridge.value(code)).toEqual(expected);
    expect((await bridge.run(code)).result).toEqual(expected);
    expect((await failureOf(bridge.execute('class Bad:\n  def __str__(self): 1 / 0\nresult = Bad()'))).code).toBe(
      'execution_error',
    );
  });
});
