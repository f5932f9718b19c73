import type { Arguments, Argv } from 'yargs';

/** One command. It imports its heavy parts inside `run`. */
export interface Command {
  /** Any beginning of it that fits no other command selects it too. */
  readonly name: string;
  readonly aliases?: readonly string[];
  /** As yargs takes them, such as `<script>`. */
  readonly positionals?: string;
  readonly describe: string;
  builder(yargs: Argv): Argv;
  /** Sets `process.exitCode` for findings. What it throws becomes a one-line cause. */
  run(parsed: Arguments): Promise<void>;
}
