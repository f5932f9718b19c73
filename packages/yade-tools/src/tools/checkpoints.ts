import { defineTool, type Tool, ToolError } from '@pyne/mcp-kit';
import * as v from 'valibot';
import { callPython } from '../python.ts';
import type { Session } from '../session.ts';
import { DESTROYS, flag, READS } from './fields.ts';

const name = v.pipe(
  v.string(),
  v.regex(/^\w[\w.-]{0,99}$/, 'Use up to 100 letters, digits, "_", "-" and ".", and do not start with "." or "-"'),
  v.description("The checkpoint's name"),
);

const checkpoint = v.object({
  name: v.string(),
  path: v.string(),
  note: v.string(),
  saved_at: v.number(),
  iteration: v.number(),
  simulated_time: v.number(),
  bodies: v.number(),
});
const saved = v.object({ ...checkpoint.entries, not_saved: v.array(v.string()) });
const restored = v.object({ ...checkpoint.entries, not_restored: v.array(v.string()) });
const listing = v.object({ checkpoints: v.array(checkpoint) });

/** The tools that save a simulation and bring it back. */
export function checkpointTools(session: Session): Tool[] {
  // A script may have changed YADE's working directory; the bridge's own stays.
  const place = async (signal: AbortSignal) => ({
    state_directory: (await session.client.health({ signal })).state_directory ?? null,
  });

  return [
    defineTool({
      name: 'yade_checkpoint',
      title: 'Save a checkpoint',
      description:
        'Saves the scene, plot.data, and the functions and variables of __main__, so that the simulation can go on after ' +
        'a restart, PyRunners included. Works during a run. not_saved lists the variables that could not be kept.',
      input: v.object({
        name,
        note: v.optional(v.pipe(v.string(), v.maxLength(200)), ''),
        overwrite: flag('Replace a checkpoint of the same name'),
      }),
      output: saved,
      annotations: DESTROYS,
      handler: async (args, { signal }) =>
        callPython(session, 'checkpoints.save', { ...args, ...(await place(signal)) }, saved, signal),
    }),

    defineTool({
      name: 'yade_list_checkpoints',
      title: 'List checkpoints',
      description: "Lists the checkpoints of YADE's working directory, newest first.",
      input: v.object({}),
      output: listing,
      annotations: READS,
      handler: async (_, { signal }) =>
        callPython(session, 'checkpoints.catalogue', await place(signal), listing, signal),
    }),

    defineTool({
      name: 'yade_restore',
      title: 'Restore a checkpoint',
      description:
        'Replaces the scene and plot.data with those of a checkpoint, and defines its functions and variables again. The ' +
        'simulation is left paused. Refused while a task or a run is active.',
      input: v.object({ name }),
      output: restored,
      annotations: DESTROYS,
      async handler(args, { signal }) {
        const active = (await session.client.listTasks({ limit: 0, signal })).tasks.find(
          ({ status }) => status === 'running',
        );
        if (active)
          throw new ToolError('run_active', `Task ${active.task_id} is running. Interrupt it, and then restore.`);
        return callPython(session, 'checkpoints.restore', { ...args, ...(await place(signal)) }, restored, signal);
      },
    }),
  ];
}
