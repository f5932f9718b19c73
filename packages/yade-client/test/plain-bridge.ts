import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';

/** A bridge that follows the plain protocol and nothing more. It has one task, which the test moves along. */
export async function plainBridge() {
  const streams = new Set();
  const bridge = {
    url: '',
    requests: [],
    task: {
      task_id: 'abcd1234',
      task_type: 'script',
      script_path: 'a.py',
      description: '',
      status: 'running',
      start_time: 1,
    },
    log: [] as string[],
    cells: [] as object[],
    streams,
    /** Answers `execute_code`. */
    execute: (response, _request) => response.end('{"ok": true, "data": {"output": "", "result": 1}}'),
    finish(status = 'completed') {
      Object.assign(bridge.task, { status, end_time: 2 });
      for (const stream of streams)
        stream.write(`data: {"type": "task_status_changed", "task_id": "abcd1234", "status": "${status}"}\n\n`);
    },
    stop: () => server.close().closeAllConnections(),
  };

  const commands = {
    '/health': () => ({ ok: true, version: '0.10.0', runtime_mode: 'console' }),
    '/execute_task': () => ({ ok: true, data: { ...bridge.task, status: 'pending' } }),
    '/list_tasks': () => ({ ok: true, data: [bridge.task], pagination: { total_count: 1, offset: 0, limit: 64 } }),
    '/interrupt_task': ({ task_id }) => ({
      ok: true,
      data: { task_id, interrupt_requested: true, method: 'flag_only' },
    }),
    '/console_history': () => ({
      status: 'success',
      message: 'OK',
      data: { entries: bridge.cells.splice(0), cursor: 0, has_more: false },
    }),
    '/check_task_status': ({ task_id, limit = 64, skip_newest = 0 }) => {
      if (task_id !== bridge.task.task_id) return { ok: false, error: { code: 'not_found', message: 'No such task' } };
      const end = bridge.log.length - skip_newest;
      const start = Math.max(end - limit, 0);
      const pagination = { total_lines: bridge.log.length, line_range: end > start ? `${start + 1}-${end}` : '0-0' };
      return { ok: true, data: { ...bridge.task, output: bridge.log.slice(start, end).join('\n'), pagination } };
    },
  };

  const server = createServer(async (request, response) => {
    const body = JSON.parse(Buffer.concat(await request.toArray()).toString() || '{}');
    bridge.requests.push({ path: request.url, headers: request.headers, body });
    if (request.url === '/execute_code') return bridge.execute(response, body);
    if (request.url !== '/events')
      return response.end(JSON.stringify({ request_id: body.request_id, ...commands[request.url](body) }));
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write(': connected\n\n');
    streams.add(response.on('close', () => streams.delete(response)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  bridge.url = `http://127.0.0.1:${server.address().port}`;
  onTestFinished(bridge.stop);
  return bridge;
}
