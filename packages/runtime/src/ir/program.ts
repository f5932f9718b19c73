import type { Arithmetic, Comparison } from './operators.ts';

/**
 * How a value is held. Ints, floats and colours are `number`, with NaN for na. Bools, strings and enum members are
 * `scalar`; whatever can change in place is `object`. Both have null for na, except that an na string is empty.
 */
export type Form = 'number' | 'scalar' | 'object';

export interface Variable {
  readonly kind: 'variable';
  readonly form: Form;
  /** A `local` dies with its bar. `state` outlives it and is rolled back; `intrabar` state is not rolled back. */
  lifetime: 'local' | 'state' | 'intrabar';
  readonly initial: unknown;
  /** `fixed` is set once in `setup`. `steady` keeps its value wherever it can be read during a bar. */
  readonly changes: 'fixed' | 'steady' | 'freely';
  /** It only ever holds an integer of 32 bits. */
  readonly whole: boolean;
}

export interface Constant {
  readonly kind: 'constant';
  readonly form: Form;
  readonly value: unknown;
}

/** A function of the built-ins' library. Both engines call the same one. */
export type Native = (...values: never[]) => unknown;

interface Compound<Kind extends string> {
  readonly kind: Kind;
  readonly form: Form;
  readonly operands: readonly Expression[];
  readonly depth: number;
}

export type Expression =
  | Constant
  | Variable
  | (Compound<'arithmetic'> & { readonly operator: Arithmetic })
  | (Compound<'compare'> & { readonly operator: Comparison })
  /** `same` is identity. `select` is `?:`, and evaluates only the branch that it takes. */
  | Compound<'same' | 'not' | 'select'>
  | (Compound<'call'> & { readonly callee: Native })
  /** The first operand is the receiver. */
  | (Compound<'method'> & { readonly name: string })
  | (Compound<'property'> & { readonly name: string })
  /** `operands[0][operands[1]]` */
  | Compound<'element'>
  | (Compound<'record'> & { readonly names: readonly string[] });

export interface Effects {
  /** It changes an object among its operands. */
  readonly mutates?: boolean;
  /** It shows in the result or may stop the script, so it runs on the chart even if nothing uses its value. */
  readonly observable?: boolean;
  /** It changes no property, only an element or the journal. */
  readonly keepsShape?: boolean;
  /** Its result is a copy, which shares nothing with its operands. */
  readonly copies?: boolean;
  /** It stops the script because this object is na, so whatever goes on to use the object needs it. */
  readonly guards?: Expression;
  /** It seldom runs, so its speed does not matter. */
  readonly rare?: boolean;
  /** The offset in the source to blame if it fails. */
  readonly site?: number;
}

export interface Assign extends Effects {
  readonly kind: 'assign';
  readonly target: Variable | undefined;
  readonly value: Expression;
}

/** `object.key = value`, or `object[key] = value`. */
export interface Store extends Effects {
  readonly kind: 'store';
  readonly object: Expression;
  readonly key: string | Expression;
  readonly value: Expression;
}

export interface If {
  readonly kind: 'if';
  readonly condition: Expression;
  readonly body: readonly Statement[];
  readonly otherwise: readonly Statement[];
}

export type Label = symbol;

/** A `loop` repeats until an `exit` names it, and watches the time limit. A `block` runs once. */
export interface Region {
  readonly kind: 'block' | 'loop';
  readonly label: Label;
  readonly body: readonly Statement[];
  readonly site: number;
  /** A loop also ends after this many passes: a whole number, or na for none. */
  readonly passes?: Expression | undefined;
}

export interface Exit {
  readonly kind: 'exit';
  readonly label: Label;
}

/**
 * A `request.security`. On the requested bars `body` computes `values`; on any others `fetch` reads them back.
 * Both end with the results in `targets`. Slicing picks one of the two, so no engine meets this statement.
 */
export interface Request {
  readonly kind: 'request';
  readonly id: number;
  readonly body: readonly Statement[];
  /** Hands the values over to whoever asked. */
  readonly publish: readonly Statement[];
  readonly fetch: readonly Statement[];
}

export type Statement = Assign | Store | If | Region | Exit | Request;

/** A script with its functions expanded and every trace of its version gone. */
export interface Program {
  /** Runs once, before the first bar. */
  readonly setup: readonly Statement[];
  /** Runs before the history, and before each bar or tick that runs alone. It finds the columns, which live bars move. */
  readonly enter: readonly Statement[];
  /** Runs on each bar, or on each tick of an open one. */
  readonly body: readonly Statement[];
  /** Runs when a bar closes. Nothing else advances history or the state of `ta.*`. */
  readonly commit: readonly Statement[];
}

/** The index of the current bar. */
export const BAR: Variable = {
  kind: 'variable',
  form: 'number',
  lifetime: 'state',
  initial: 0,
  changes: 'steady',
  whole: true,
};

/** The run's `Context`. It counts as a scalar, since sharing it ties no two statements together. */
export const CONTEXT: Variable = {
  kind: 'variable',
  form: 'scalar',
  lifetime: 'state',
  initial: null,
  changes: 'fixed',
  whole: false,
};

/** The expressions that a statement itself evaluates. */
export function expressionsOf(statement: Statement): readonly Expression[] {
  switch (statement.kind) {
    case 'assign':
      return [statement.value];
    case 'store':
      return [statement.object, ...(typeof statement.key === 'string' ? [] : [statement.key]), statement.value];
    case 'if':
      return [statement.condition];
    case 'loop':
      return statement.passes ? [statement.passes] : [];
    default:
      return [];
  }
}

const NO_BLOCKS: readonly (readonly Statement[])[] = [];

export function blocksOf(statement: Statement): readonly (readonly Statement[])[] {
  switch (statement.kind) {
    case 'if':
      return [statement.body, statement.otherwise];
    case 'block':
    case 'loop':
      return [statement.body];
    case 'request':
      return [statement.body, statement.publish, statement.fetch];
    default:
      return NO_BLOCKS;
  }
}

/** The statement with each of its blocks rewritten. */
export function mapBlocks(
  statement: Statement,
  rewrite: (block: readonly Statement[]) => readonly Statement[],
): Statement {
  if (statement.kind === 'if') {
    const { kind, condition, body, otherwise } = statement;
    return { kind, condition, body: rewrite(body), otherwise: rewrite(otherwise) };
  }
  if (statement.kind !== 'block' && statement.kind !== 'loop') return statement;
  const { kind, label, body, site, passes } = statement;
  return { kind, label, body: rewrite(body), site, passes };
}

function visitVariables(expression: Expression, visit: (variable: Variable) => void): void {
  if (expression.kind === 'variable') visit(expression);
  else if (expression.kind !== 'constant') for (const operand of expression.operands) visitVariables(operand, visit);
}

export function forEachRead(statement: Statement, visit: (variable: Variable) => void): void {
  if (statement.kind === 'assign') visitVariables(statement.value, visit);
  else for (const expression of expressionsOf(statement)) visitVariables(expression, visit);
}

/** Each variable that the statement itself reads or writes. */
export function forEachMention(statement: Statement, visit: (variable: Variable) => void): void {
  forEachRead(statement, visit);
  if (statement.kind === 'assign' && statement.target) visit(statement.target);
}

export function forEachStatement(block: readonly Statement[], visit: (statement: Statement) => void): void {
  for (const statement of block) {
    visit(statement);
    for (const inner of blocksOf(statement)) forEachStatement(inner, visit);
  }
}
