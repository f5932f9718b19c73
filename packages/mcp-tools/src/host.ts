import { existsSync, statSync } from 'node:fs';
import type { ScriptRun } from '@pyne/data';
import { ToolError } from '@pyne/mcp-kit';

/** What differs between the programs that offer the tools. */
export interface Host {
  /** How this program's users give an argument such a value, for messages that say what to supply. */
  spell(argument: string, example: unknown): string;
  /** The path to open for one that a caller gave. Throws a `ToolError` to refuse it. */
  allow(path: string): string;
  /** Gets each run whole, for output that is too large for a reply. */
  onRun?(run: ScriptRun): void;
}

/** The host of an MCP server. */
export const serverHost: Host = {
  spell: (argument, example) => `the argument ${argument}: ${JSON.stringify(example)}`,
  allow(path) {
    // Reading a pipe could stall the server, or swallow its own input.
    const stats = existsSync(path) && statSync(path);
    if (stats && !stats.isFile() && !stats.isDirectory()) throw new ToolError('io', `${path} is not a regular file.`);
    return path;
  },
};
