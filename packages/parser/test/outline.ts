import { expect } from 'vitest';
import { children, type Node, parse } from '../src/index.ts';

/** A tree on one line, such as `(+ a (* b c))`. */
export function outline(node: Node): string {
  if (node.kind === 'Identifier') return node.name;
  if (node.kind === 'ExpressionStatement') return outline(node.expression);
  if (node.kind.endsWith('Literal')) return JSON.stringify(node.value);
  const inner = children(node).map(outline);
  if (node.kind === 'Block') return `{${inner.join('; ')}}`;
  if (node.kind === 'Argument') return inner.join('=');
  if (node.kind === 'Member') return inner.join('.');
  return `(${[node.operator ?? node.kind, ...inner].join(' ')})`;
}

export const parseAs = (version: number, source: string) => parse(`${source}\n//@version=${version}`);

/** The statements of a source that must have no errors. */
export function statements(source: string, version = 6) {
  const { script, diagnostics } = parseAs(version, source);
  expect(diagnostics).toEqual([]);
  return script.body;
}

export const tree = (source: string, version = 6) => statements(source, version).map(outline).join('; ');

/** Each error as `line:column message`. */
export function errors(source: string, version = 6): string[] {
  const { diagnostics, lines } = parseAs(version, source);
  return diagnostics.map(({ start, message }) => {
    const { line, column } = lines.position(start);
    return `${line}:${column} ${message}`;
  });
}
