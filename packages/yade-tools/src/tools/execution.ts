import { defineTool, type Tool, ToolError } from '@pyne/mcp-kit';
import { executionSchema, type Task, type TaskStatus, taskStateSchema, taskStatusSchema } from '@pyne/yade-client';
import * as v from 'valibot';
import { boundResult, keepEnd, MAX_BYTES, present } from '../bounds.ts';
import type { Session } from '../session.ts';
import { ADDS, READS, RUNS_CODE, text, whole } from './fields.ts';

const taskId = text('The id that yade_execute_task returned');

const taskFields = {
  task_id: v.string(),
  start_time: v.string(),
  end_time: v.string(),
  elapsed_time: v.nullish(v.number()),
  script_path: v.nullish(v.string()),
  description: v.nullish(v.string()),
  depends_on: v.nullish(v.string()),
  error: v.nullish(v.string()),
};

function localTime(seconds: number | null | undefined): string {
  if (!seconds) return 'n/a';
  const shifted = seconds * 1000 - new Date(seconds * 1000).getTimezoneOffset() * 60_000;
  return new Date(shifted).toISOString().slice(0, 19).replace('T', ' ');
}

const times = ({ start_time, end_time, elapsed_time }: Task) => ({
  start_time: localTime(start_time),
  end_time: localTime(end_time),
  elapsed_time: elapsed_time && Math.round(elapsed_time * 100) / 100,
});

/** Says what the bare status would hide. */
function note({ status, progress, tasks_ahead }: TaskStatus): string | undefined {
  const run = progress?.last_run;
  if (status === 'pending')
    return `Queued behind ${tasks_ahead ?? 'other'} task(s): tasks run one at a time, in order.`;
  if (typeof progress?.stop_pending_seconds === 'number') {
    return 'The task was interrupted but has not stopped yet; progress.stack shows where it is. yade_restart ends it for certain.';
  }
  if (progress?.stalled_seconds) return `No step has ended for ${progress.stalled_seconds} s; see progress.stack.`;
  if (status === 'running') return undefined;
  if (run?.step_incomplete) return 'The last step was cut short; the next run repeats it from its first engine.';
  if (status === 'completed' && run?.reason.startsWith('paused_by')) {
    return `The run did not end by itself: it was ${run.reason.replaceAll('_', ' ')} at iteration ${run.iteration}.`;
  }
  return undefined;
}

function describeProgress({ status, progress }: TaskStatus): string {
  if (!progress) return status;
  const { iteration, target_iteration, eta_seconds } = progress;
  return `iteration ${iteration}${target_iteration ? ` of ${target_iteration}` : ''}${eta_seconds ? `, ${eta_seconds} s to go` : ''}`;
}

/** The five tools that run code and follow tasks. */
export const executionTools = (session: Session): Tool[] => [
  defineTool({
    name: 'yade_execute_code',
    title: 'Run Python in YADE',
    description:
      "Runs a short piece of Python in YADE's __main__, where O, utils.*, pack and engine labels are defined and " +
      'variables persist. Returns the output, and the value of a lone expression or of `result = ...`. During a run it ' +
      'executes between two steps, so it can read the scene or change a parameter mid-run. Use yade_execute_task for ' +
      'anything long.',
    input: v.object({
      code: text('Python source'),
      timeout: v.optional(whole(1, 600, 'Seconds before the code is ended'), 10),
    }),
    output: executionSchema,
    annotations: RUNS_CODE,
    async handler({ code, timeout }, { signal }) {
      const reply = await session.client.executeCode(code, { timeoutMs: timeout * 1000, maxBytes: MAX_BYTES, signal });
      return present({ ...reply, output: keepEnd(reply.output) || '(no output)', result: boundResult(reply.result) });
    },
  }),

  defineTool({
    name: 'yade_execute_task',
    title: 'Submit a simulation',
    description:
      'Queues a script and returns at once with a task id. Give either script_path or code. Tasks run one at a time in ' +
      "YADE's __main__, on the scene that the last one left; a script that leaves O.run() going is running until that " +
      'run stops. Follow it with yade_check_task_status.',
    input: v.object({
      script_path: v.optional(text("A Python file on YADE's machine, best as an absolute path")),
      code: v.optional(text('The script itself')),
      description: v.pipe(text('What the task is for'), v.maxLength(200)),
      args: v.optional(v.pipe(v.array(v.string()), v.description("The script's sys.argv[1:]"))),
      depends_on: v.optional(text('A task that must complete first; if it fails or is stopped, this one is canceled')),
    }),
    output: v.object({
      task_id: v.string(),
      script_path: v.nullish(v.string()),
      description: v.string(),
      task_status: taskStateSchema,
      message: v.string(),
    }),
    annotations: RUNS_CODE,
    async handler({ script_path, code, description, args, depends_on }, { signal }) {
      const script = script_path ? !code && { scriptPath: script_path } : code && { code };
      if (!script) throw new ToolError('invalid_arguments', 'Give exactly one of "script_path" and "code".');
      const task = await session.client.submitTask({ ...script, description, args, dependsOn: depends_on }, { signal });
      const message = 'Queued. Call yade_check_task_status with wait_seconds to follow it.';
      return { task_id: task.task_id, script_path: task.script_path, description, task_status: task.status, message };
    },
  }),

  defineTool({
    name: 'yade_check_task_status',
    title: 'Follow a task',
    description:
      "Returns a task's status, progress (iteration, steps a second, ETA, why its run ended), result or error, and a " +
      "page of its log, which includes YADE's own warnings. It waits up to wait_seconds and returns as soon as the task ends.",
    input: v.object({
      task_id: taskId,
      skip_newest: v.optional(whole(0, undefined, 'Lines to skip from the end of the log'), 0),
      limit: v.optional(whole(1, 200, 'Lines to return'), 64),
      filter: v.nullish(v.pipe(v.string(), v.description('Only lines that contain this text; case matters'))),
      wait_seconds: v.optional(
        v.pipe(v.number(), v.minValue(0), v.maxValue(3600), v.description('How long to wait for the end')),
        1,
      ),
      cursor: v.optional(
        whole(0, undefined, 'Only lines after an earlier pagination.next_cursor; 0 reads from the start'),
      ),
    }),
    output: v.object({
      ...v.omit(taskStatusSchema, ['status', 'run_start_time']).entries,
      ...taskFields,
      task_status: taskStateSchema,
      note: v.optional(v.string()),
    }),
    annotations: READS,
    async handler({ task_id, skip_newest, limit, filter, wait_seconds, cursor }, { signal, progress }) {
      const began = performance.now();
      const task = await session.client.waitForTask(task_id, {
        skipNewest: skip_newest,
        limit,
        filter: filter ?? undefined,
        cursor,
        maxBytes: MAX_BYTES,
        timeoutMs: wait_seconds * 1000,
        signal,
        onStatus: (now) =>
          progress({
            progress: Math.floor((performance.now() - began) / 1000),
            total: wait_seconds,
            message: describeProgress(now),
          }),
      });
      const { status, run_start_time: _, ...rest } = task;
      const bounded = { output: keepEnd(task.output), result: boundResult(task.result) };
      return present({ task_status: status, ...rest, ...times(task), ...bounded, note: note(task) });
    },
  }),

  defineTool({
    name: 'yade_list_tasks',
    title: 'List tasks',
    description: 'Lists tasks, newest first, including those from before YADE was restarted.',
    input: v.object({
      skip_newest: v.optional(whole(0, undefined, 'Tasks to skip'), 0),
      limit: v.optional(whole(1, 100, 'Tasks to return'), 32),
    }),
    output: v.object({
      total_count: v.number(),
      displayed_count: v.number(),
      has_more: v.boolean(),
      tasks: v.array(v.object({ ...taskFields, status: taskStateSchema })),
    }),
    annotations: READS,
    async handler({ skip_newest, limit }, { signal }) {
      const { tasks, total } = await session.client.listTasks({ offset: skip_newest, limit, signal });
      return {
        total_count: total,
        displayed_count: tasks.length,
        has_more: skip_newest + tasks.length < total,
        tasks: tasks.map((task) =>
          present({ ...task, ...times(task), error: task.error?.split('\n').at(-1)?.slice(0, 200) }),
        ),
      };
    },
  }),

  defineTool({
    name: 'yade_interrupt_task',
    title: 'Interrupt a task',
    description:
      'Stops a running task after the step in progress, or cancels a queued one. The scene and all variables are kept, ' +
      'so a later task can go on from there.',
    input: v.object({ task_id: taskId }),
    output: v.object({
      task_id: v.string(),
      interrupt_requested: v.boolean(),
      method: v.string(),
      task_status: v.optional(taskStateSchema),
      message: v.string(),
      next_action: v.string(),
    }),
    annotations: ADDS,
    async handler({ task_id }, { signal }) {
      const { client } = session;
      const reply = await client.interruptTask(task_id, { signal });
      // Nearly every task has stopped by now, which saves the caller a call.
      const task = await client.waitForTask(task_id, { limit: 0, timeoutMs: 1000, signal }).catch(() => undefined);
      if (!task || task.status === 'running') {
        return {
          ...reply,
          task_status: task?.status,
          message: 'The task has not stopped yet.',
          next_action: 'Call yade_check_task_status.',
        };
      }
      const where = task.progress ? ` at iteration ${task.progress.iteration}` : '';
      const next_action = 'Inspect the scene, or submit a task; O.run() goes on from where it stopped.';
      return { ...reply, task_status: task.status, message: `The task ended as ${task.status}${where}.`, next_action };
    },
  }),
];
