import type * as Checked from '@pyne/checker';
import { elementAt } from '../builtins/collections/element.ts';
import type { Arm, Builder, Values } from '../ir/builder.ts';
import { constant } from '../ir/emitter.ts';
import type { Expression } from '../ir/program.ts';
import { lowerTest, lowerValue } from './expressions.ts';
import type { Scope } from './scope.ts';
import { initialise, lowerBlock } from './statements.ts';
import { formOf, itemTypes, lowerEquality, naOf, naValues } from './values.ts';

export function lowerBranching(scope: Scope, { subject, branches, type }: Checked.Branching): Values {
  const { b } = scope;
  const value = subject && b.hold(lowerValue(scope, subject));
  const holds = (test: Checked.Expression) =>
    subject && value
      ? lowerEquality(b, value, lowerValue(scope, test), [subject.type, test.type])
      : lowerTest(scope, test);
  const arms = branches.flatMap(({ test, body }): Arm[] =>
    test ? [{ test: () => holds(test), values: () => lowerBlock(scope, body, type) }] : [],
  );
  const fallback = branches.find(({ test }) => !test);
  return b.choose(arms, () => (fallback ? lowerBlock(scope, fallback.body, type) : naValues(type, scope.version)));
}

interface LoopParts {
  /** How many passes there are, or else whether there is another. */
  readonly passes?: Expression | undefined;
  readonly proceed?: (() => Expression) | undefined;
  readonly begin?: () => void;
  readonly step?: () => void;
}

/** A loop gives the last value that its final statement produced, or na. */
function lowerLoop(
  scope: Scope,
  node: Checked.For | Checked.ForIn | Checked.While,
  { passes, proceed, begin, step }: LoopParts,
): Values {
  const { b, loop: outer } = scope;
  const results = itemTypes(node.type).map((type) => {
    const result = b.variable(formOf(type));
    b.assign(result, naOf(type, scope.version));
    return result;
  });
  scope.blame(node.syntax);
  const pass = (leave: () => void) => {
    if (proceed) b.when(b.not(proceed()), leave);
    b.region('block', (skip) => {
      scope.loop = { break: leave, continue: skip };
      begin?.();
      const values = lowerBlock(scope, node.body);
      for (const [i, result] of results.entries()) b.assign(result, values[i] ?? result);
    });
    step?.();
  };
  b.region('loop', pass, passes);
  scope.loop = outer;
  return results;
}

const distance = (b: Builder, from: Expression, to: Expression) => b.arithmetic('abs', b.subtract(to, from));

export function lowerFor(scope: Scope, node: Checked.For): Values {
  const { b } = scope;
  const from = b.hold(lowerValue(scope, node.from));
  const to = b.hold(lowerValue(scope, node.to));
  const size = node.step ? b.hold(b.arithmetic('abs', lowerValue(scope, node.step))) : constant(1);
  scope.blame(node.step?.syntax ?? node.syntax);
  b.ensure(b.not(b.compare('equal', size, 0)), 'The step of a for loop must not be 0.');
  const down = b.hold(b.compare('less', to, from));
  const stride = b.hold(b.select(down, b.negate(size), size));
  const counter = b.variable('number');
  b.assign(counter, from);
  // v6 reads the end again before every pass.
  const moving = scope.version >= 6 && node.to.qualifier === 'series' ? b.variable('number') : undefined;
  if (moving) b.assign(moving, to);
  const end = moving ?? to;
  const atMost = node.counter.type.kind === 'float' ? 'roughlyAtMost' : 'atMost';
  const proceed = () => b.select(down, b.compare(atMost, end, counter), b.compare(atMost, counter, end));
  const counted = !moving && node.counter.type.kind === 'int' && size.kind === 'constant' && size.value === 1;
  b.counters.add(counter);
  const values = lowerLoop(scope, node, {
    ...(counted ? { passes: b.hold(b.add(b.arithmetic('floor', distance(b, from, to)), 1)) } : { proceed }),
    begin: () => initialise(scope, node.counter, counter),
    step: () => {
      b.assign(counter, b.add(counter, stride));
      if (moving) b.assign(moving, lowerValue(scope, node.to));
    },
  });
  b.counters.delete(counter);
  return values;
}

export function lowerForIn(scope: Scope, node: Checked.ForIn): Values {
  const { b } = scope;
  const { key, item, collection } = node;
  const { kind } = collection.type;
  const source = b.hold(lowerValue(scope, collection));
  scope.blame(collection.syntax);
  b.ensurePresent(source, `Cannot loop over this ${kind}: it is na.`);
  const effects = { site: b.site };
  const cursor = kind === 'array' ? source : b.method('object', 'iterate', [source], effects);
  const index = b.variable('number', 'local', 0, 'freely', true);
  b.assign(index, 0);
  return lowerLoop(scope, node, {
    proceed: () => b.compare('less', index, b.property('number', cursor, 'size')),
    begin: () => {
      if (key)
        initialise(scope, key, kind === 'map' ? b.method(formOf(key.type), 'keyAt', [cursor, index], effects) : index);
      const form = formOf(item.type);
      const value =
        kind === 'array' ? elementAt(b, cursor, index, form) : b.method(form, 'at', [cursor, index], effects);
      initialise(scope, item, value);
    },
    step: () => b.assign(index, b.arithmetic('after', index, 1)),
  });
}

export const lowerWhile = (scope: Scope, node: Checked.While): Values =>
  lowerLoop(scope, node, { proceed: () => lowerTest(scope, node.condition) });
