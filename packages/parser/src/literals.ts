import type { BoolLiteral, ColorLiteral, NumberLiteral, StringLiteral } from './syntax.ts';
import type { Token } from './token.ts';

/** The value of a token of the kind `literal`. */
export function literal({ text, start, end }: Token): NumberLiteral | StringLiteral | BoolLiteral | ColorLiteral {
  switch (text[0]) {
    case '"':
    case "'":
      return { kind: 'StringLiteral', start, end, value: stringValue(text) };
    case '#':
      return { kind: 'ColorLiteral', start, end, value: Number.parseInt(text.slice(1).padEnd(8, 'f'), 16) };
    case 't':
    case 'f':
      return { kind: 'BoolLiteral', start, end, value: text === 'true' };
    default:
      return { kind: 'NumberLiteral', start, end, type: /[.eE]/.test(text) ? 'float' : 'int', value: Number(text) };
  }
}

function stringValue(text: string): string {
  const triple = text.length >= 6 && text[1] === text[0];
  const body = triple ? text.slice(3, -3) : text.slice(1, -1);
  if (!/[\\\r\n]/.test(body)) return body;
  // In a one-line string, a line break and the indentation after it become one space.
  const joined = triple ? body.replace(/\r\n?/g, '\n') : body.replace(/[\r\n][ \t\u00a0\r\n]*/g, ' ');
  return joined.replace(/\\(.)/gs, (_, char: string) => (char === 'n' ? '\n' : char === 't' ? '\t' : char));
}
