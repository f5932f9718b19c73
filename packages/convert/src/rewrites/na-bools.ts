/*
 * Up to v5 a bool can be na, and in v6 it is false instead. That shows only in `na`, `nz`, `fixnan`, `==` and `!=`.
 * For those, a bool gets a second one that says whether it is known. The history of that is false before the first
 * bar, just where the old bool's was na.
 */
import {
  type BuiltinCall,
  constantOf,
  type Expression,
  isNumeric,
  isStateful,
  unconverted,
  type Variable,
  walk,
} from '@pyne/checker';
import type { FunctionDeclaration, Node } from '@pyne/parser';
import { atom, binary, type Code, call, conditional, FALSE, history, NA, not, TRUE, textOf } from '../code.ts';
import { Layer } from '../rewriter.ts';
import type { Rewrite, Step } from '../step.ts';
import { pick, strictly } from './evaluation.ts';

/** The built-ins that give a bool which they were given. */
const PASSED_ON = new Map([
  ['request.security', 'expression'],
  ['ta.valuewhen', 'source'],
]);
const GIVES_NA =
  /^(request\.security|ta\.(valuewhen|change)|fixnan|offset|(array|matrix|map)\.(get|pop|shift|remove|first|last))$/;
const NEVER_NA =
  /^(open|high|low|close|hl2|hlc3|ohlc4|bar_index|time|hour|minute|year|month|dayof.*|barstate\..*|timeframe\..*|strategy\.position_size)$/;

/** Whether a bool or a number may be na. */
export function canBeNa({ sites }: Step, root: Expression): boolean {
  const seen = new Set([root]);
  const follow = (...values: readonly Expression[]) => values.map((value) => seen.add(value));
  for (const node of seen) {
    if (node.kind === 'constant') {
      if (node.value === null) return true;
    } else if (node.kind === 'read') follow(...sites.valuesOf(node.variable));
    else if (node.kind === 'convert') follow(node.value);
    else if (node.kind === 'conditional') follow(node.whenTrue, node.whenFalse);
    else if (node.kind === 'tuple') follow(...node.items);
    else if (node.kind === 'unary') follow(...(node.operator === 'not' ? [] : [node.operand]));
    else if (node.kind === 'binary') {
      if (node.qualifier === 'series' && (node.operator === '/' || node.operator === '%')) return true;
      if (isNumeric(node.left.type)) follow(node.left, node.right);
    } else if (node.kind === 'builtin') {
      if (node.type.kind !== 'bool' && !NEVER_NA.test(node.builtin.key)) return true;
    } else if (node.kind === 'builtinCall') {
      const { key } = node.builtin;
      if (key === 'iff' || key === 'bool' || key === 'nz')
        follow(...[...node.arguments.values()].slice(Number(key !== 'bool')));
      else if (node.type.kind === 'bool' ? GIVES_NA.test(key) : node.qualifier === 'series' && !key.startsWith('input'))
        return true;
    } else if (node.kind === 'functionCall' || node.kind === 'branching') {
      if (node.kind === 'branching' && node.branches.at(-1)?.test) return true;
      for (const { statements } of node.kind === 'branching'
        ? node.branches.map(({ body }) => body)
        : [node.instance.body]) {
        const last = statements.at(-1);
        if (!last || !('value' in last)) return true;
        follow(last.value);
      }
    } else return true;
  }
  return false;
}

type Known = () => Code;

class KnownBools {
  private readonly companions = new Map<Node, string>();

  constructor(
    private readonly step: Step,
    /** What is being rewritten, for a note. */
    public asker: Node,
  ) {}

  /** The test that a bool was not na. Nothing where it never was. */
  of(value: Expression): Known | undefined {
    const { step } = this;
    if (!canBeNa(step, value)) return undefined;
    if (isNumeric(value.type)) return this.numbers([value]);
    switch (value.kind) {
      case 'constant':
        return () => FALSE;
      case 'convert':
        return value.value.type.kind === 'na' ? () => FALSE : this.numbers([value.value]);
      case 'binary':
        return this.numbers([value.left, value.right]);
      case 'read':
        return this.variable(value.variable);
      case 'conditional': {
        const [a, b] = [this.of(value.whenTrue), this.of(value.whenFalse)];
        return () => conditional(step.code(value.condition), a?.() ?? TRUE, b?.() ?? TRUE);
      }
      case 'history': {
        const known = this.of(value.series);
        const offset = () => step.code(value.offset);
        return known ? () => history(known(), offset()) : () => binary(atom('bar_index'), '>=', offset());
      }
      case 'builtinCall':
        return this.builtin(value);
      default:
        return this.giveUp();
    }
  }

  private giveUp(): undefined {
    this.step.note(
      this.asker,
      'inexact',
      'This tests a bool that could be na, which v6 makes false. Keep a third state in an int if it matters.',
    );
    return undefined;
  }

  private numbers(operands: readonly Expression[]): Known {
    const { step } = this;
    const doubtful = operands.filter((operand) => canBeNa(step, operand));
    return () =>
      not(
        call(
          'na',
          doubtful
            .map((each) => step.code(each, each.type.kind === 'bool' ? undefined : Layer.meaning))
            .reduce((a, b) => binary(a, '+', b)),
        ),
      );
  }

  private builtin(node: BuiltinCall): Known | undefined {
    const { step } = this;
    const { key } = node.builtin;
    const passed = node.arguments.get(PASSED_ON.get(key) ?? '');
    const [first] = node.arguments.values();
    if (key === 'bool' && first) return first.type.kind === 'bool' ? this.of(first) : this.numbers([first]);
    if (key === 'nz') return this.of(node.arguments.get('replacement') ?? node);
    if (!passed) return this.giveUp();
    const known = this.of(passed);
    return () => {
      const values = [...node.arguments].map(([name, value]) =>
        atom(`${name} = ${(value === passed ? (known?.() ?? TRUE) : step.code(value)).text}`),
      );
      return call(key, ...values);
    };
  }

  private variable(variable: Variable): Known | undefined {
    const existing = this.companions.get(variable.syntax);
    if (existing) return () => atom(existing);
    const { step } = this;
    const { declaration } = variable;
    const owner = step.out.parentOf(step.out.parentOf(variable.syntax) ?? variable.syntax);
    const values = step.sites.valuesOf(variable);
    const passed = variable.role === 'parameter' && owner?.kind === 'FunctionDeclaration' && !owner.exported;
    if (!passed && !(declaration && values.every((value) => isTraceable(value, variable)))) return this.giveUp();
    const name = step.freshName(`${variable.name}Known`);
    this.companions.set(variable.syntax, name);
    if (passed) this.pass(owner, variable, name);
    const mode = declaration?.syntax.mode ? `${declaration.syntax.mode} ` : '';
    for (const value of declaration ? values : []) {
      this.track(value, variable, name, value === declaration?.value ? `${mode}${name} =` : `${name} :=`);
    }
    return () => atom(name);
  }

  /** Sets a companion above the statement that gives its variable a value, or in each branch that does. */
  private track(value: Expression, variable: Variable, name: string, target: string): void {
    const { step } = this;
    const inner = unconverted(value);
    const known = inner.kind === 'branching' ? () => FALSE : this.of(value);
    for (const { body } of inner.kind === 'branching' ? inner.branches : []) {
      const last = body.statements.at(-1);
      if (last?.kind === 'evaluate') this.track(last.value, variable, name, `${name} :=`);
    }
    const change = (given: () => Code) => {
      let code = given();
      if (inner.kind !== 'branching' && new RegExp(`\\b${name}\\b(?!\\[)`).test(code.text)) {
        const next = step.freshName(`${variable.name}Next`);
        step.out.addAbove(value.syntax, `${next} = ${textOf(code)}`);
        code = atom(next);
      }
      step.out.addAbove(value.syntax, `${target} ${textOf(known?.() ?? TRUE)}`);
      return code;
    };
    step.out.change(value.syntax, 'known', change, Layer.place);
  }

  /** The companion of a parameter is one more parameter. */
  private pass(fn: FunctionDeclaration, { syntax }: Variable, name: string): void {
    const { out, sites } = this.step;
    const index = fn.parameters.findIndex((parameter) => parameter.name === syntax);
    out.change(fn.parameters.at(-1) ?? fn, name, (inner) => atom(`${inner().text}, ${name} = true`));
    for (const { node } of sites.of('functionCall')) {
      const value = node.instance.function.syntax === fn ? node.arguments[index] : undefined;
      const known = value?.type.kind === 'bool' || value?.type.kind === 'na' ? this.of(value) : undefined;
      const comma = node.syntax.arguments.length > 0 ? ', ' : '';
      if (known)
        out.change(node.syntax, name, (inner) =>
          atom(`${inner().text.slice(0, -1)}${comma}${name} = ${known().text})`),
        );
    }
  }
}

/** Whether a companion can follow a value: not through a loop, nor through branches that test the old companion. */
function isTraceable(given: Expression, variable: Variable): boolean {
  const value = unconverted(given);
  if (value.kind !== 'branching') return !('body' in value);
  let readsItself = false;
  walk(value, (node) => {
    readsItself ||= node.kind === 'read' && node.variable === variable;
  });
  const results = value.branches.map(({ body }) => body.statements.at(-1));
  return !readsItself && results.every((last) => last?.kind === 'evaluate' && isTraceable(last.value, variable));
}

function rewriteCall(step: Step, known: KnownBools, node: BuiltinCall): void {
  const [source, replacement] = [
    node.arguments.get('x') ?? node.arguments.get('source'),
    node.arguments.get('replacement'),
  ];
  if (source?.type.kind !== 'bool') return;
  const { key } = node.builtin;
  const test = key === 'nz' && (!replacement || constantOf(replacement) === false) ? undefined : known.of(source);
  step.out.change(node.syntax, 'na', () => {
    if (key === 'na') return test ? not(test()) : FALSE;
    const value = step.code(source);
    if (!test) return value;
    const choose =
      isStateful(source) || (replacement && isStateful(replacement)) ? pick.bind(undefined, step) : conditional;
    if (replacement) return choose(test(), value, step.code(replacement));
    return call('bool', call('fixnan', choose(test(), conditional(value, atom('1'), atom('0')), NA)));
  });
}

export const removeNaBools: Rewrite = (step) => {
  const known = new KnownBools(step, step.module.script);
  for (const { node } of step.sites.calls('na', 'nz', 'fixnan')) {
    known.asker = node.syntax;
    rewriteCall(step, known, node);
  }
  for (const { node } of step.sites.of('binary')) {
    const { operator, left, right, syntax } = node;
    if (operator !== '==' && operator !== '!=') continue;
    const sides = [left, right].filter((side) => !(unconverted(side).kind === 'constant' && constantOf(side) === null));
    const [side] = sides;
    if (sides.length < 2) {
      const text = side?.type.kind === 'string';
      step.out.change(syntax, 'na', () => (text ? binary(step.code(side), operator, atom('""')) : FALSE));
      if (!text)
        step.note(
          syntax,
          'advice',
          'A comparison with na was never true, so it is now false. Test with na() if that was meant.',
        );
    } else if (left.type.kind === 'bool') {
      known.asker = syntax;
      // False in the place of na gives the same answer to `== true` and `!= false`.
      if (sides.some((each) => constantOf(each) !== undefined && Boolean(constantOf(each)) === (operator === '==')))
        continue;
      const tests = sides.flatMap((each) => known.of(each) ?? []);
      const join = (a: Code, b: Code) => (isStateful(node) ? strictly(step, a, 'and', b) : binary(a, 'and', b));
      if (tests.length > 0)
        step.out.change(syntax, 'na', (inner) => [...tests.map((test) => test()), inner()].reduce(join));
    }
  }
};
