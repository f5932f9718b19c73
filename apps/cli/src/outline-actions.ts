import { dumpText, dumpTree, parse } from '@pyne/parser';
import { call, describeError } from './call.ts';
import type { Values } from './flags.ts';
import { checkOutput, writeOutput } from './output-file.ts';
import type { ScriptFlags } from './script-flags.ts';
import { Scripts } from './scripts.ts';
import { printable, printJson, UsageError, warn } from './terminal.ts';

export async function dumpScripts(flags: ScriptFlags): Promise<void> {
  const indent = flags.indent as number;
  if (!(Number.isInteger(indent) && indent >= 0 && indent <= 16))
    throw new UsageError('--indent must be a whole number from 0 to 16');
  const scripts = new Scripts(flags);
  for (const { path } of scripts.entries) checkOutput('output-file', { ...flags, script: path });
  const texts: string[] = [];
  const trees: unknown[] = [];
  await scripts.each(({ path, source }) => {
    const parsed = parse(source);
    for (const error of parsed.diagnostics)
      warn(describeError(path, { ...error, ...parsed.lines.position(error.start) }));
    if (parsed.diagnostics.length > 0) process.exitCode = 1;
    else if (flags.json) trees.push(scripts.single ? dumpTree(parsed) : { file: path, tree: dumpTree(parsed) });
    else texts.push(`${scripts.single ? '' : `// ${printable(path)}\n`}${dumpText(parsed, indent)}\n`);
  });
  if (trees.length > 0) texts.push(`${JSON.stringify(scripts.single ? trees[0] : trees, null, indent)}\n`);
  if (texts.length > 0) await writeOutput(String(flags['output-file'] ?? '-'), texts);
}

/** Prints a tool's reply for one script, or a list of replies for a folder or several files. */
export async function printReplies(tool: string, flags: ScriptFlags, args: Values = {}): Promise<void> {
  const scripts = new Scripts(flags);
  const replies: object[] = [];
  await scripts.each(async ({ path, source }) => {
    const reply = await call<{ error_count?: number }>(tool, { ...args, path, source: source || '\n' });
    if (reply.error_count) process.exitCode = 1;
    replies.push(reply);
  });
  for (const { path, message } of scripts.failures) replies.push({ ok: false, error: message, kind: 'io', file: path });
  return printJson(scripts.single ? replies[0] : replies);
}
