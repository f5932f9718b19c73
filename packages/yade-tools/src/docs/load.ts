import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runInYade } from '@pyne/yade-client';
import * as v from 'valibot';
import { callPython, pythonPath } from '../python.ts';
import type { Session } from '../session.ts';
import { type Api, buildApi, type Introspection, introspectionSchema } from './api.ts';

async function fromInstallation(session: Session, signal: AbortSignal): Promise<Introspection> {
  const cwd = await mkdtemp(join(tmpdir(), 'yade-mcp-'));
  try {
    await runInYade([pythonPath('introspect'), 'api.json'], { executable: session.options.executable, cwd, signal });
    return v.parse(introspectionSchema, JSON.parse(await readFile(join(cwd, 'api.json'), 'utf8')));
  } finally {
    await rm(cwd, { recursive: true, force: true });
  }
}

async function fromBridge(session: Session, signal: AbortSignal): Promise<Introspection> {
  const source = await readFile(pythonPath('introspect'), 'utf8');
  return callPython(session, 'introspect_aside.run', { source }, introspectionSchema, signal);
}

/** Reads the documentation of the YADE in use, once: the one that the user has open, or else the one installed. */
export function apiLoader(session: Session): (signal: AbortSignal) => Promise<Api> {
  const loaded = new Map<string, Api>();
  return async (signal) => {
    const health = session.own ? undefined : await session.client.health({ signal }).catch(() => undefined);
    const key = health ? `bridge ${health.yade_version}` : 'installed';
    const api = loaded.get(key) ?? buildApi(await (health ? fromBridge : fromInstallation)(session, signal));
    loaded.set(key, api);
    return api;
  };
}
