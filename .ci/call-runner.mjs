// Starts `pyne serve` from the given program, deploys a script, and runs it once.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';

const server = spawn(process.execPath, [process.argv[2], 'serve', '--port', '0', '--db', 'runner.db'], {
  env: { PYNE_RUNNER_SCHEDULER: '0' },
});
try {
  const line = String(await once(server.stderr, 'data'));
  const [url] = /http:\S+/.exec(line) ?? assert.fail(line);
  const post = async (path, body) => (await fetch(url + path, { method: 'POST', body: JSON.stringify(body) })).json();
  await post('/scripts', { id: 'a', script: '//@version=6\nindicator("A")\nplot(close)' });
  assert.equal((await post('/cron/run', {})).ok, 1);
} finally {
  server.kill();
}
