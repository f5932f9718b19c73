import { constantOf, isStateful } from '@pyne/checker';
import { atom, binary, conditional, history } from '../code.ts';
import type { Rewrite } from '../step.ts';
import { argumentCode } from './calls.ts';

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
      return inPlace
        ? step.callHelper('pick', '(test, a, b) => test ? a : b // Computes both values, as iff() did.', ...parts)
        : conditional(...parts);
    });
  }
};

const WEEKDAYS = ':23456';
const ON_WEEKDAYS = `(hours) => str.contains(hours, "-") and not str.contains(hours, ":") ? hours + "${WEEKDAYS}" : hours // Up to v4, a session without days meant Monday to Friday.`;

/** The functions that v5 removed, or whose result it changed. */
export const replaceFunctions: Rewrite = (step) => {
  const HUNDRED = atom('100');
  for (const { node } of step.sites.calls('offset', 'ta.rsi', 'ta.bbw', 'time', 'time_close')) {
    const code = (key: string) => argumentCode(step, node, key);
    const { syntax, builtin } = node;
    const session = node.arguments.get('session');
    if (builtin.key === 'offset') step.out.change(syntax, 'offset', () => history(code('source'), code('offset')));
    else if (builtin.key === 'ta.bbw') step.out.change(syntax, 'bbw', (inner) => binary(inner(), '/', HUNDRED));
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
