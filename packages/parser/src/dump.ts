import type { ParseResult } from './parse.ts';
import type { Node } from './syntax.ts';

export type DumpValue = string | number | boolean | null | DumpValue[] | { [field: string]: DumpValue };

/** The tree as plain data. A node has `_type`, its fields, `lineno` from 1 and `col_offset` from 0. */
export function dumpTree({ script, lines }: ParseResult, maxDepth = Infinity): DumpValue {
  function plain(value: unknown, depth: number): DumpValue {
    if (typeof value !== 'object' || value === null) return (value ?? null) as DumpValue;
    if (Array.isArray(value)) return value.map((item) => plain(item, depth));
    const { kind, start, end: _, ...fields } = value as Node;
    if (depth > maxDepth) return { _type: kind, _truncated: true };
    const { line, column } = lines.position(start);
    const node: Record<string, DumpValue> = { _type: kind };
    for (const [name, field] of Object.entries(fields)) node[name] = plain(field, depth + 1);
    return { ...node, lineno: line, col_offset: column };
  }
  return plain(script, 0);
}

/** Deeper lines are indented no further, which keeps the text of a long chain linear in its length. */
const MAX_INDENTS = 64;

/** The tree for reading, as in `Identifier(name="x")`, without positions and unset fields. An indent of 0 gives one line. */
export function dumpText(parsed: ParseResult, indent = 2): string {
  const pieces: string[] = [];
  function write(value: DumpValue, depth: number): void {
    if (typeof value !== 'object' || value === null) {
      pieces.push(JSON.stringify(value));
      return;
    }
    const list = Array.isArray(value);
    const entries = Object.entries(value).filter(
      ([name, field]) =>
        !['_type', 'lineno', 'col_offset'].includes(name) &&
        field !== null &&
        !(Array.isArray(field) && field.length === 0),
    );
    const tall = indent > 0 && entries.some(([, field]) => typeof field === 'object');
    const newLine = tall ? `\n${' '.repeat(indent * Math.min(depth + 1, MAX_INDENTS))}` : '';
    pieces.push(list ? '[' : `${value._type}(`);
    for (const [i, [name, field]] of entries.entries()) {
      pieces.push(i > 0 ? `,${newLine || ' '}` : newLine, list ? '' : `${name}=`);
      write(field, depth + 1);
    }
    pieces.push(list ? ']' : ')');
  }
  write(dumpTree(parsed), 0);
  return pieces.join('');
}
