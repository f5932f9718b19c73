import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { bridgePath } from '@pyne/yade-bridge';
import { YadeError } from './errors.ts';
import { describeExit, type ProcessOptions, spawnYade, type YadeProcess } from './process.ts';

/** A YADE with the bridge in it. Pass it to `new YadeClient(...)`. */
export interface LaunchedYade extends YadeProcess {
  readonly url: string;
  readonly token: string;
}

const START_MS = 120_000;

/** Starts YADE with the bundled bridge on a free loopback port, behind a random token. */
export async function launchYade(options: ProcessOptions = {}): Promise<LaunchedYade> {
  const { signal, gui } = options;
  signal?.throwIfAborted();
  const token = randomBytes(24).toString('hex');
  // With PYTHONINSPECT, a SystemExit in a PyRunner is an ordinary error and does not shut Python down.
  const env = { ...options.env, YADE_MCP_BRIDGE_TOKEN: token, PYTHONINSPECT: '1' };
  let settle: (announcement?: RegExpExecArray) => void = () => {};
  const announced = new Promise<RegExpExecArray | undefined>((resolve) => {
    settle = resolve;
  });
  const yade = spawnYade([join(bridgePath, 'yade_mcp_bridge/boot.py'), '0'], { ...options, env }, (output) => {
    const match = /YADE MCP bridge on (\S+) \((\w+) mode\)/.exec(output);
    if (match) settle(match);
  });
  const giveUp = (): void => settle();
  const timer = setTimeout(giveUp, START_MS);
  signal?.addEventListener('abort', giveUp);
  void yade.exited.then(giveUp);
  const [, url, mode] = (await announced) ?? [];
  clearTimeout(timer);
  signal?.removeEventListener('abort', giveUp);
  if (url && (!gui || mode === 'gui')) return { ...yade, url, token };

  const exit = await yade.stop();
  signal?.throwIfAborted();
  const details = { output: yade.output() };
  if (url) throw new YadeError('no_display', 'YADE could not open the display, or was built without its GUI.', details);
  throw new YadeError('launch_failed', `YADE ${describeExit(exit)} before its bridge had started.`, details);
}

/** The Python that starts the bundled bridge in a YADE that is already open. */
export const bootstrapCode = ({ port = 9002 }: { readonly port?: number } = {}): string =>
  `import sys; sys.path.insert(0, ${JSON.stringify(bridgePath)})\nimport yade_mcp_bridge; yade_mcp_bridge.start(port=${port})`;
