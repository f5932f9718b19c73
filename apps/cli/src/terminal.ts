/** The command line itself is wrong, which is exit code 2. */
export class UsageError extends Error {}

/**
 * Scripts and files come from strangers, so their text must not move the cursor, or pose as another line or as a
 * command to a CI runner, which `::` and `##[` begin.
 */
export const printable = (text: string): string =>
  text
    .replace(/(?<!\s)\s*[\r\n]\s*|\p{Cc}/gu, ' ')
    .replace(/^(\s*:):/, '$1 :')
    .replace(/##(?=\[|vso\[)/g, '## ');

/** Prints a line to standard error. */
export function warn(line: string): void {
  console.error('%s', printable(line));
}

/** Ends a command with the one-line cause of an error. */
export function complain(error: unknown): void {
  const message = error instanceof Error ? error.message : String(error);
  const usage = error instanceof UsageError;
  warn(`pyne: ${usage ? `${message.replace(/\.$/, '')}${message.endsWith('?') ? '' : '.'} See --help.` : message}`);
  process.exitCode = usage ? 2 : 1;
}

/** Prints to standard output as fast as it is read, and stops quietly if the reader goes away. */
export async function print(pieces: Iterable<string>): Promise<void> {
  process.stdout.on('error', () => {});
  for (const piece of pieces) {
    const error = await new Promise<NodeJS.ErrnoException | null | undefined>((done) =>
      process.stdout.write(piece, done),
    );
    if (error?.code === 'EPIPE') return;
    if (error) throw new Error(`Cannot write the output: ${error.message}.`);
  }
}

export const printJson = (value: unknown): Promise<void> => print([`${JSON.stringify(value, null, 2)}\n`]);

/** The script on standard input. */
export async function readInput(encoding: string | undefined): Promise<string> {
  const { readScriptStream } = await import('@pyne/project');
  const source = await readScriptStream(process.stdin, 'Standard input', encoding);
  if (source === '') throw new Error('Standard input is empty.');
  return source;
}

/** The name of standard input in output. */
export const STDIN = '<stdin>';
