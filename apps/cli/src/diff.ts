import { createTwoFilesPatch } from 'diff';
import { onTerminal, paint } from './colors.ts';
import { print } from './terminal.ts';

const STYLES = new Map([
  ['+', 'green'],
  ['-', 'red'],
  ['@', 'cyan'],
] as const) as ReadonlyMap<string, 'green' | 'red' | 'cyan'>;

/** Prints a unified diff. Off a terminal it is exact, so that `patch -p0` applies it. */
export function printDiff(path: string, before: string, after: string): Promise<void> {
  const patch = createTwoFilesPatch(path, path, before, after, undefined, undefined, { context: 3 }).replace(
    /^[\s\S]*?^(?=--- )/m,
    '',
  );
  if (!onTerminal) return print([patch]);
  const lines = patch.split(/\r?\n/).map((line) => {
    const [style, text] = [STYLES.get(line.charAt(0)), line.replace(/[^\P{Cc}\t]/gu, ' ')];
    return style ? paint(style, text) : text;
  });
  return print([lines.join('\n')]);
}
