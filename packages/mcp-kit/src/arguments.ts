import * as v from 'valibot';
import { type ObjectSchema, ToolError } from './tool.ts';

interface Problem {
  readonly path: string;
  readonly message: string;
}

/** The parts of valibot's schemas through which an object can be reached. */
interface Node {
  readonly type: string;
  readonly entries?: Readonly<Record<string, Node>>;
  readonly wrapped?: Node;
  readonly item?: Node;
  readonly value?: Node;
}

const MAX_PROBLEMS = 8;

/** `v.object` drops keys that it does not know, which would turn a misspelt argument into its default. */
function* unknownKeys(schema: Node, value: unknown, prefix: string): Generator<Problem> {
  if (typeof value !== 'object' || value === null) return;
  if (schema.wrapped) return yield* unknownKeys(schema.wrapped, value, prefix);
  const { entries } = schema;
  const element = schema.type === 'record' ? schema.value : schema.item;
  if (entries ? Array.isArray(value) : !element) return;
  for (const [key, child] of Object.entries(value)) {
    const known = entries && Object.hasOwn(entries, key) ? entries[key] : element;
    if (known) yield* unknownKeys(known, child, `${prefix}${key}.`);
    else if (schema.type === 'object' || schema.type === 'strict_object') {
      const names = Object.keys(entries ?? {}).join(', ') || 'none';
      yield { path: prefix + key, message: `Unknown argument "${prefix}${key}" (known: ${names})` };
    }
  }
}

function describe(issue: v.GenericIssue): Problem {
  const path = v.getDotPath(issue);
  if (path === null) return { path: '', message: `Invalid arguments: ${issue.message}` };
  if (issue.input === undefined) return { path, message: `Missing argument "${path}"` };
  return { path, message: `Argument "${path}": ${issue.message.slice(0, 300)}` };
}

/** Parses a call's arguments, or throws `invalid_arguments` naming those that are unknown, missing or ill-typed. */
export function parseArguments(schema: ObjectSchema, args: unknown): object {
  if (Array.isArray(args)) throw new ToolError('invalid_arguments', 'The arguments must be an object, not an array.');
  const problems = [...unknownKeys(schema, args, '')];
  const parsed = v.safeParse(schema, args, { abortPipeEarly: true });
  if (parsed.success && problems.length === 0) return parsed.output;
  for (const issue of parsed.issues ?? []) {
    if (issue.type !== 'strict_object' || issue.expected !== 'never') problems.push(describe(issue));
  }
  const shown = problems.slice(0, MAX_PROBLEMS);
  const rest = problems.length > shown.length ? `; and ${problems.length - shown.length} more` : '';
  throw new ToolError('invalid_arguments', `${shown.map(({ message }) => message).join('; ')}${rest}.`, {
    arguments: shown.map(({ path }) => path),
  });
}
