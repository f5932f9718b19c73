export type { CallOptions, ClientOptions, ExecuteOptions, StatusOptions, TaskRequest, WaitOptions } from './client.ts';
export { YadeClient } from './client.ts';
export { isUnavailable, type Unavailable, YadeError } from './errors.ts';
export { bootstrapCode, type LaunchedYade, launchYade } from './launch.ts';
export { describeExit, type Exit, findYade, type ProcessOptions, runInYade, type YadeProcess } from './process.ts';
export type {
  BridgeEvent,
  ConsolePage,
  Execution,
  Health,
  Interruption,
  Progress,
  Task,
  TaskStatus,
} from './replies.ts';
export { executionSchema, hasEnded, healthSchema, taskStateSchema, taskStatusSchema } from './replies.ts';
