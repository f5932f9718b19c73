import { ARITHMETIC, COMPARISONS } from '../ir/operators.ts';
import {
  BAR,
  CONTEXT,
  type Expression,
  type Label,
  type Program,
  type Region,
  type Statement,
  type Variable,
} from '../ir/program.ts';
import { LOOP_WORK } from '../run/meter.ts';
import { countingOf, isErratic, smallInteger } from './branches.ts';
import { costOf } from './cost.ts';
import { CONTEXT_SLOT, type Layout } from './engine.ts';
import { hoistInvariants } from './hoist.ts';
import { Outliner } from './outline.ts';
import { type Carried, Placement } from './placement.ts';

const COMMITTING: Variable = {
  kind: 'variable',
  form: 'scalar',
  lifetime: 'state',
  initial: true,
  changes: 'steady',
  whole: false,
};

const BARS: Label = Symbol('bars');

/** A bar that stays open is the only one of its range. */
const LEAVE_OPEN: Statement = {
  kind: 'if',
  condition: { kind: 'not', form: 'scalar', operands: [COMMITTING], depth: 1 },
  body: [{ kind: 'exit', label: BARS }],
  otherwise: [],
};

/** What the generated code calls these. No other name or text in it comes from the script. */
const RESERVED = new Map([
  [BAR, 'bar'],
  [CONTEXT, 'context'],
  [COMMITTING, 'commit'],
]);

const PART_PARAMETERS = 'numbers, values, context, meter, bar';

/** Writes a program as JavaScript: one function with the bar loop and, for a large script, parts that it calls. */
export class Generator {
  /** Functions, strings and other values that the code gets from outside. */
  readonly imports = new Map<unknown, string>();
  private readonly names = new Map<Variable | Label, string>(RESERVED);
  /** The variables that it reads from the frame and never assigns. */
  readonly given = new Set<Variable>();
  private readonly outliner = new Outliner();
  private readonly functions: string[] = [];
  private readonly placement: Placement;
  /** What the loop being written holds in locals. */
  private borrowed: ReadonlySet<Variable> = new Set();
  readonly source: string;

  constructor(
    program: Program,
    private readonly layout: Layout,
    /** Where the code finds each number that is fixed for the run, among the frame's other values. */
    private readonly fixed: Map<Variable, number>,
    /** Given variables whose values go into the code. It then runs only closed bars. */
    private readonly known?: ReadonlyMap<Variable, unknown>,
  ) {
    const [body = [], commit = []] = this.outliner.split([hoistInvariants(program), program.commit], !!known);
    const bar: Statement[] = known ? [...body, ...commit] : [...body, LEAVE_OPEN, ...commit];
    this.placement = new Placement(bar, this.outliner.parts);
    const carried = this.placement.carried.filter(({ variable }) => !RESERVED.has(variable));
    const head = `${this.name(BARS)}: for (let bar = from | 0, end = to | 0; ; ) {`;
    const loop = this.block(bar);
    this.source = [
      "'use strict';",
      `const [${[...this.imports.values()].join(', ')}] = imports;`,
      'const pair = new Float64Array(2);',
      ...this.functions,
      'return (function run(numbers, values, from, to, commit) {',
      `const context = values[${CONTEXT_SLOT}], meter = context.meter;`,
      this.carry(carried, `${head}\ncontext.bar = bar;\n${loop}if (++bar >= end) break;\n}`),
      '});',
    ].join('\n');
  }

  private name(of: Variable | Label): string {
    const name = this.names.get(of) ?? `${typeof of === 'symbol' ? 'L' : 'v'}${this.names.size}`;
    this.names.set(of, name);
    return name;
  }

  private slot(variable: Variable): string {
    if (this.known?.has(variable)) return `(${this.constant(this.known.get(variable))})`;
    if (variable.form !== 'object' && variable.lifetime !== 'local' && !this.placement.isWritten(variable))
      this.given.add(variable);
    if (variable.form === 'number' && variable.changes === 'fixed') {
      const slot = this.fixed.get(variable) ?? this.layout.allocate(false, null);
      this.fixed.set(variable, slot);
      return `values[${slot}]`;
    }
    return `${variable.form === 'number' ? 'numbers' : 'values'}[${this.layout.slotOf(variable)}]`;
  }

  private variable(variable: Variable): string {
    return RESERVED.has(variable) || this.placement.isLocal(variable) || this.borrowed.has(variable)
      ? this.name(variable)
      : this.slot(variable);
  }

  private constant(value: unknown): string {
    if (typeof value === 'number') return value < 0 || Object.is(value, -0) ? `(-${-value})` : String(value);
    if (typeof value === 'boolean' || value === null) return String(value);
    const name = this.imports.get(value) ?? `${typeof value === 'function' ? 'f' : 'k'}${this.imports.size}`;
    this.imports.set(value, name);
    return name;
  }

  /** A `+` tells V8 that what a call or an object gives is a number. Otherwise it boxes every float that joins it. */
  private expression(value: Expression): string {
    const text = this.operation(value);
    if (value.kind === 'variable' && value.whole && text.startsWith('numbers')) return `(${text} | 0)`;
    const opaque =
      value.kind === 'call' || value.kind === 'method' || value.kind === 'property' || text.startsWith('values');
    return opaque && value.form === 'number' ? `(+${text})` : text;
  }

  /** V8 would test a value of unknown type for every kind of falsehood. Ours are true, false or null. */
  private test(value: Expression): string {
    if (value.kind === 'constant') return String(!!value.value);
    if (value.kind === 'compare' || value.kind === 'same' || value.kind === 'not') return this.operation(value);
    if (value.kind !== 'select') return `(${this.operation(value)} === true)`;
    const [condition, yes, no] = value.operands.map((operand) => this.test(operand));
    if (isErratic(value)) return `((${condition} ${no === 'false' ? `& ${yes}` : `| ${no}`}) !== 0)`;
    if (no === 'false') return `(${condition} && ${yes})`;
    return yes === 'true' ? `(${condition} || ${no})` : `(${condition} ? ${yes} : ${no})`;
  }

  /** A choice between two whole numbers is arithmetic, since conditions on prices are hard for a processor to guess. */
  private selection(condition: Expression, yes: Expression, no: Expression): string {
    const [test, whenTrue, whenFalse] = [this.test(condition), smallInteger(yes), smallInteger(no)];
    return whenTrue === undefined || whenFalse === undefined
      ? `(${test} ? ${this.expression(yes)} : ${this.expression(no)})`
      : `(${this.expression(no)} + ((0 - ${test}) & ${whenTrue - whenFalse}))`;
  }

  private operation(value: Expression): string {
    if (value.kind === 'constant') return this.constant(value.value);
    if (value.kind === 'variable') return this.variable(value);
    const [first = value, second = value, third = value] = value.operands;
    if (value.kind === 'not') return `!${this.test(first)}`;
    if (isErratic(value) && value.kind === 'select') return this.test(value);
    if (value.kind === 'select') return this.selection(first, second, third);
    const operands = value.operands.map((operand) => this.expression(operand));
    const [a = '', b = ''] = operands;
    switch (value.kind) {
      case 'arithmetic':
        return `(${ARITHMETIC[value.operator].source(a, b)})`;
      case 'compare':
        return `(${COMPARISONS[value.operator].source(a, b)})`;
      case 'same':
        return `(${a} === ${b})`;
      case 'call':
        return `${this.constant(value.callee)}(${operands.join(', ')})`;
      case 'method':
        return `${a}.${value.name}(${operands.slice(1).join(', ')})`;
      case 'property':
        return `${a}.${value.name}`;
      case 'element':
        return `${a}[${b}]`;
      case 'record':
        return `({ ${value.names.map((name, i) => `${name}: ${operands[i]}`).join(', ')} })`;
    }
  }

  private block(block: readonly Statement[]): string {
    let text = '';
    for (const statement of block) {
      const target = statement.kind === 'assign' ? statement.target : undefined;
      const declared = this.placement.declarations.get(statement) ?? [];
      for (const local of declared) {
        if (local !== target) text += `let ${this.name(local)} = ${this.constant(local.initial)};\n`;
      }
      if (statement.kind === 'assign' && statement.site !== undefined) text += `meter.site = ${statement.site}; `;
      text += `${target && declared.includes(target) ? 'let ' : ''}${this.statement(statement)}\n`;
    }
    return text;
  }

  /** A loop keeps what it uses of the frame in locals, unless it calls a part, which would not see them. */
  private loop(loop: Region): string {
    const outer = this.borrowed;
    const own = outer.size > 0 ? [] : this.placement.inFrame(loop).filter(({ variable }) => !RESERVED.has(variable));
    if (own.length > 0) this.borrowed = new Set(own.map(({ variable }) => variable));
    // A short loop pays for its passes afterwards. V8 then sees no call in it, and keeps all that it uses in registers.
    const [name, cost] = [this.name(loop.label), costOf(loop.body)];
    const [first, left, rest, refuel] = [`${name}first`, `${name}left`, `${name}rest`, `meter.refuel(${loop.site});`];
    const stretch = Math.ceil(LOOP_WORK / cost);
    const next = `${rest} > ${stretch} ? ${stretch} : ${rest} | 0`;
    const text = [
      loop.passes
        ? `let ${rest} = ${this.expression(loop.passes)}, ${first} = ${next}, ${left} = ${first};`
        : `let ${first} = ${stretch}, ${left} = ${first};`,
      `${name}: for (;; ${left} = (${left} - 1) | 0) {`,
      loop.passes
        ? `if (${left} === 0) { if (!(${rest} > ${stretch})) break; ${refuel} ${rest} -= ${stretch}; ${left} = ${next}; }`
        : `if (${left} === 0) { ${refuel} ${left} = ${stretch}; }`,
      `${this.block(loop.body)}}`,
      `if ((meter.loopWork += (${first} - ${left}) * ${cost}) > ${LOOP_WORK}) ${refuel}`,
    ].join('\n');
    this.borrowed = outer;
    return `{\n${this.carry(own, text)}\n}`;
  }

  /** Loads variables into locals before some code, and stores those that it writes after it. */
  private carry(variables: readonly Carried[], code: string): string {
    const loads = variables.map(({ variable }) => {
      const slot = this.slot(variable);
      return `let ${this.name(variable)} = ${variable.whole ? `${slot} | 0` : variable.form === 'number' ? `+${slot}` : slot};`;
    });
    const stores = variables
      .filter(({ written }) => written)
      .map(({ variable }) => `${this.slot(variable)} = ${this.name(variable)};`);
    return [...loads, code, ...stores].join('\n');
  }

  private statement(statement: Statement): string {
    switch (statement.kind) {
      case 'assign':
        return `${statement.target ? `${this.variable(statement.target)} = ` : ''}${this.expression(statement.value)};`;
      case 'store': {
        const { object, key, value } = statement;
        const access = typeof key === 'string' ? `.${key}` : `[${this.expression(key)}]`;
        return `${this.expression(object)}${access} = ${this.expression(value)};`;
      }
      case 'if': {
        const count = countingOf(statement);
        if (count) {
          const target = this.variable(count.target);
          return `${target} = ${target} - ((0 - ${this.test(statement.condition)}) & ${-count.step});`;
        }
        const head = `if (${this.test(statement.condition)}) {\n${this.block(statement.body)}}`;
        return statement.otherwise.length > 0 ? `${head} else {\n${this.block(statement.otherwise)}}` : head;
      }
      case 'block': {
        const [name, body] = [this.name(statement.label), this.block(statement.body)];
        if (!this.outliner.parts.has(statement.label)) return `${name}: {\n${body}}`;
        this.functions.push(`const ${name} = (function (${PART_PARAMETERS}) {\n${body}});`);
        return `${name}(${PART_PARAMETERS});`;
      }
      case 'loop':
        return this.loop(statement);
      case 'exit':
        return `break ${this.name(statement.label)};`;
      case 'request':
        throw new Error('Slicing leaves no request.');
    }
  }
}
