import { conditionsOf, constantOf, isStateful } from '@pyne/checker';
import { atom, binary, conditional, history } from '../code.ts';
import type { Rewrite } from '../step.ts';
import { argumentCode } from './calls.ts';
import { past, pick } from './evaluation.ts';

/** `iff` computed both of its values on every call, and `?:` computes one. */
export const replaceIff: Rewrite = (step) => {
  for (const site of step.sites.calls('iff')) {
    const { node } = site;
    const stateful = ['then', '_else'].flatMap((key) => node.arguments.get(key) ?? []).filter(isStateful);
    const inPlace = stateful.length > 0 && !step.canHoist(site);
    if (!inPlace) for (const value of stateful) step.hoist(value);
    step.out.change(node.syntax, 'iff', () => {
      const code = (key: string) => argumentCode(step, node, key);
      const parts = [code('condition'), code('then'), code('_else')] as const;
      return inPlace ? pick(step, ...parts) : conditional(...parts);
    });
  }
};

const WEEKDAYS = ':23456';
const ON_WEEKDAYS = `(hours) => str.contains(hours, "-") and not str.contains(hours, ":") ? hours + "${WEEKDAYS}" : hours // Up to v4, a session without days meant Monday to Friday.`;

/** The functions that v5 removed, or whose result it changed. */
export const replaceFunctions: Rewrite = (step) => {
  const HUNDRED = atom('100');
  for (const site of step.sites.calls('offset')) {
    const { node } = site;
    const source = node.arguments.get('source');
    // `offset` kept its own history of the bars on which it ran, which a variable's need not be.
    const shared = source?.kind === 'builtin' || source?.kind === 'read';
    const skips = [...conditionsOf(site, false)].some(({ qualifier }) => qualifier === 'series');
    const outside = site.instance !== undefined && (source?.kind !== 'read' || source.variable.global);
    const look = shared && (skips || outside) ? past.bind(undefined, step) : history;
    step.out.change(node.syntax, 'offset', () =>
      look(argumentCode(step, node, 'source'), argumentCode(step, node, 'offset')),
    );
  }
  for (const { node } of step.sites.calls('ta.rsi', 'ta.bbw', 'time', 'time_close')) {
    const code = (key: string) => argumentCode(step, node, key);
    const { syntax, builtin } = node;
    const session = node.arguments.get('session');
    if (builtin.key === 'ta.bbw') step.out.change(syntax, 'bbw', (inner) => binary(inner(), '/', HUNDRED));
    else if (node.arguments.has('y')) {
      const ratio = () => binary(binary(atom('1.0'), '*', code('x')), '/', code('y'));
      step.out.change(syntax, 'rsi', () => binary(HUNDRED, '-', binary(HUNDRED, '/', binary(atom('1'), '+', ratio()))));
    } else if (session) {
      const hours = constantOf(session);
      if (typeof hours === 'string' && (hours.includes(':') || !hours.includes('-'))) continue;
      step.out.change(session.syntax, 'days', (inner) =>
        session.kind === 'constant'
          ? atom(inner().text.replace(/.$/, `${WEEKDAYS}$&`))
          : step.callHelper('onWeekdays', ON_WEEKDAYS, inner()),
      );
    }
  }
};
