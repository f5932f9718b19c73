export { createCatalog } from './catalog.ts';
export type { FailureReply } from './envelope.ts';
export { type Host, serverHost } from './host.ts';
export { type BacktestReply, backtestTool } from './tools/backtest.ts';
export { type CheckReply, checkTool } from './tools/check.ts';
export { type ExecuteReply, executeTool } from './tools/execute.ts';
export type { RunReply } from './tools/run-reply.ts';
export { type VerifyReply, verifyTool } from './tools/verify.ts';
