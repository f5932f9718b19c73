import type { Arguments, Argv } from 'yargs';

/** One command. It imports its heavy parts inside `run`. */
export interface Command {
  /** The name and the positionals, as yargs takes them. */
  readonly command: string;
  readonly describe: string;
  builder(yargs: Argv): Argv;
  /** Sets `process.exitCode` for findings. What it throws becomes a one-line cause. */
  run(parsed: Arguments): Promise<void>;
}
