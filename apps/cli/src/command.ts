import type { Arguments, Argv } from 'yargs';

/** One command. It imports its heavy parts inside `run`. */
export interface Command {
  /** Any beginning of it that fits no other command selects it too. */
  readonly name: string;
  readonly aliases?: readonly string[];
  /** As yargs takes them, such as `<script>`. */
  readonly positionals?: string;
  readonly describe: string;
  /** Whether it has commands of its own, each with its own help. */
  readonly nested?: boolean;
  /** A command that has commands of its own makes `accept` their handler, which leads to `run`. */
  builder(yargs: Argv, accept?: (parsed: Arguments) => void): Argv;
  /** Sets `process.exitCode` for findings. What it throws becomes a one-line cause. */
  run(parsed: Arguments): Promise<void>;
}
