import * as v from 'valibot';

/** The plain protocol may send null for a field that does not apply. */
const maybe = <Schema extends v.GenericSchema>(schema: Schema) => v.nullish(schema);
const details = v.record(v.string(), v.unknown());

/** A number, or the bridge's spelling of one that is not finite. */
const real = v.union([v.number(), v.picklist(['NaN', 'Infinity', '-Infinity'])]);
const truncation = v.object({ bytes: maybe(v.number()), file: v.string() });

export const failureReply = v.object({
  error: v.object({ code: v.string(), message: v.string(), details: maybe(details) }),
  data: maybe(details),
});

/** Where a simulation is, and why its last run ended. */
const progressSchema = v.object({
  iteration: v.number(),
  simulated_time: real,
  running: v.boolean(),
  steps_per_second: maybe(v.number()),
  target_iteration: maybe(v.number()),
  target_time: maybe(real),
  eta_seconds: maybe(real),
  stalled_seconds: maybe(v.number()),
  stop_pending_seconds: maybe(v.number()),
  stack: maybe(v.string()),
  last_run: maybe(
    v.object({
      reason: v.string(),
      iteration: v.number(),
      target_iteration: maybe(v.number()),
      step_incomplete: maybe(v.boolean()),
    }),
  ),
});

/** The reply of `GET /health`. The plain protocol has only the first two fields. */
export const healthSchema = v.object({
  version: v.string(),
  runtime_mode: v.string(),
  extensions: v.optional(v.array(v.string()), []),
  yade_version: maybe(v.string()),
  pid: maybe(v.number()),
  state_directory: maybe(v.string()),
  executor: maybe(v.object({ state: v.string(), queued: v.number(), stack: maybe(v.string()) })),
  tasks: maybe(v.object({ running: v.nullable(v.string()), queued: v.number() })),
  simulation: maybe(progressSchema),
});

/** What a snippet printed and returned. */
export const executionSchema = v.object({
  output: v.nullish(v.string(), ''),
  result: v.nullish(v.unknown(), null),
  warnings: maybe(v.array(v.string())),
  output_truncated: maybe(truncation),
  result_truncated: maybe(truncation),
});

/** The states of a task. */
export const taskStateSchema = v.picklist(['pending', 'running', 'completed', 'failed', 'interrupted', 'canceled']);

const task = v.object({
  task_id: v.string(),
  status: taskStateSchema,
  script_path: maybe(v.string()),
  description: maybe(v.string()),
  start_time: maybe(v.number()),
  end_time: maybe(v.number()),
  elapsed_time: maybe(v.number()),
  depends_on: maybe(v.string()),
  error: maybe(v.string()),
});

/** A task with a page of its log. */
export const taskStatusSchema = v.object({
  ...task.entries,
  ...executionSchema.entries,
  pagination: v.nullish(
    v.object({
      total_lines: v.number(),
      line_range: v.string(),
      next_cursor: maybe(v.number()),
      has_more: maybe(v.boolean()),
    }),
    { total_lines: 0, line_range: '0-0' },
  ),
  error_details: maybe(details),
  run_start_time: maybe(v.number()),
  tasks_ahead: maybe(v.number()),
  progress: maybe(progressSchema),
});

const consolePage = v.object({
  entries: v.array(
    v.object({
      id: v.number(),
      input: v.string(),
      output: maybe(v.string()),
      result: v.optional(v.unknown()),
      success: v.boolean(),
      timestamp: v.number(),
    }),
  ),
  cursor: v.number(),
  has_more: v.boolean(),
});

const interruption = v.object({ task_id: v.string(), interrupt_requested: v.boolean(), method: v.string() });

export const replies = {
  execute_code: v.object({ data: executionSchema }),
  execute_task: v.object({ data: task }),
  check_task_status: v.object({ data: taskStatusSchema }),
  list_tasks: v.object({ data: v.array(task), pagination: v.object({ total_count: v.number() }) }),
  interrupt_task: v.object({ data: interruption }),
  console_history: v.object({ data: consolePage }),
};

export const eventSchema = v.variant('type', [
  v.object({ type: v.literal('task_status_changed'), task_id: v.string(), status: taskStateSchema }),
  v.object({ type: v.literal('console_entry'), entry_id: v.number() }),
]);

export type Health = v.InferOutput<typeof healthSchema>;
export type Progress = v.InferOutput<typeof progressSchema>;
export type Execution = v.InferOutput<typeof executionSchema>;
export type Task = v.InferOutput<typeof task>;
export type TaskStatus = v.InferOutput<typeof taskStatusSchema>;
export type Interruption = v.InferOutput<typeof interruption>;
export type ConsolePage = v.InferOutput<typeof consolePage>;

/** A doorbell. Events are not replayed, so after `connected` read whatever you follow again. */
export type BridgeEvent = v.InferOutput<typeof eventSchema> | { type: 'connected' } | { type: 'disconnected' };

/** Whether a task has reached a state that it will not leave. */
export const hasEnded = ({ status }: Pick<Task, 'status'>): boolean => status !== 'pending' && status !== 'running';

/** Parses JSON in which Python may have left bare `NaN` and `Infinity`; they become strings, as our bridge sends them. */
export function parsePythonJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return JSON.parse(
      text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|(NaN|-?Infinity)/g, (all, bare) => (bare ? `"${bare}"` : all)),
    );
  }
}
