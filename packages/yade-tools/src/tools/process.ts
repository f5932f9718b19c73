import { homedir } from 'node:os';
import { defineTool, type Tool, ToolError } from '@pyne/mcp-kit';
import { describeExit, healthSchema, YadeError } from '@pyne/yade-client';
import * as v from 'valibot';
import type { Own, Session } from '../session.ts';
import { ADDS, DESTROYS, flag, READS, text, whole } from './fields.ts';

const started = v.object({
  pid: v.number(),
  working_directory: v.optional(v.string()),
  yade_version: v.nullish(v.string()),
  runtime_mode: v.string(),
});

async function describe({ yade, client, settings }: Own): Promise<v.InferInput<typeof started>> {
  const { yade_version, runtime_mode } = await client.health();
  return { pid: yade.pid, working_directory: settings.cwd, yade_version, runtime_mode };
}

/** The tools that find, start and stop YADE. */
export const processTools = (session: Session): Tool[] => [
  defineTool({
    name: 'yade_status',
    title: 'Check on YADE',
    description:
      'Says whether YADE is up, busy, down, dead or not installed, and what to do about it. When it is up, also gives ' +
      'the running task and the progress of the simulation. Call it first.',
    input: v.object({}),
    output: v.object({
      state: v.pipe(v.string(), v.description('up, busy, down, died, not_installed, not_a_bridge or connection_lost')),
      launched_here: v.boolean(),
      message: v.optional(v.string()),
      bridge: v.optional(healthSchema),
    }),
    annotations: READS,
    async handler(_, { signal }) {
      const launched_here = session.own !== undefined;
      try {
        return { state: 'up', launched_here, bridge: await session.client.health({ signal }) };
      } catch (thrown) {
        if (!(thrown instanceof YadeError && thrown.code === 'bridge_unavailable')) throw thrown;
        const { message, details } = await session.diagnose(new ToolError(thrown.code, thrown.message, thrown.details));
        return { state: String(details.reason), launched_here, message };
      }
    },
  }),

  defineTool({
    name: 'yade_launch',
    title: 'Launch YADE',
    description:
      'Starts a new YADE, which all tools then use. It listens on loopback only and ends with this server. Do not ' +
      "launch one if yade_status says that the user's own YADE is up.",
    input: v.object({
      working_directory: v.optional(
        text("Where scripts write, and where history and checkpoints are kept; the server's by default"),
      ),
      threads: v.optional(whole(1, 1024, 'OpenMP threads. With more than 1, runs are not exactly repeatable'), 1),
      gui: flag("Open YADE's windows on the user's display"),
    }),
    output: started,
    annotations: ADDS,
    handler: async ({ working_directory, threads, gui }, { signal }) =>
      describe(await session.launch({ cwd: working_directory?.replace(/^~(?=\/|$)/, homedir), threads, gui }, signal)),
  }),

  defineTool({
    name: 'yade_restart',
    title: 'Restart YADE',
    description:
      'Ends the launched YADE, even a frozen or dead one, and starts it again with the same settings. The scene and ' +
      'variables are lost; task history and checkpoints stay.',
    input: v.object({}),
    output: started,
    annotations: DESTROYS,
    handler: async (_, { signal }) => describe(await session.restart(signal)),
  }),

  defineTool({
    name: 'yade_stop',
    title: 'Stop YADE',
    description:
      'Ends the launched YADE and interrupts its task. The scene is lost unless yade_checkpoint has saved it.',
    input: v.object({}),
    output: v.object({ message: v.string() }),
    annotations: DESTROYS,
    handler: async () => ({ message: `YADE has stopped: it ${describeExit(await session.stop())}.` }),
  }),
];
