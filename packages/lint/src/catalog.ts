import { closestName, messages } from '@pyne/checker';
import { SYNTAX_ERROR } from '@pyne/parser';
import type { Rule, RuleInfo } from './rule.ts';
import * as deprecated from './rules/deprecated.ts';
import * as emptyArray from './rules/empty-array.ts';
import * as failures from './rules/failures.ts';
import * as history from './rules/history.ts';
import * as limits from './rules/limits.ts';
import * as mistakes from './rules/mistakes.ts';
import * as repainting from './rules/repainting.ts';
import * as strategies from './rules/strategies.ts';
import * as style from './rules/style.ts';
import * as unused from './rules/unused.ts';
import * as versions from './rules/versions.ts';

export const CHECKS: readonly Rule[] = [
  versions,
  deprecated,
  repainting,
  history,
  mistakes,
  failures,
  emptyArray,
  strategies,
  limits,
  unused,
  style,
].flatMap((family): Rule[] => Object.values(family));

export const UNUSED_SUPPRESSION: RuleInfo = {
  code: 'W004',
  name: 'unused-suppression',
  level: 'warning',
  explanation: 'A `pyne-ignore` comment names no rule, an unknown one, or one that reports nothing there.',
  example: { bad: 'plot(close) // pyne-ignore future-leak', good: 'plot(close)' },
};

const ERRORS: readonly RuleInfo[] = [
  {
    code: SYNTAX_ERROR,
    name: 'syntax-error',
    level: 'error',
    explanation: 'The text is not Pine. The message says what is wrong.',
  },
  ...Object.entries(messages).map(
    ([key, { code, explanation }]): RuleInfo => ({
      code,
      name: key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`),
      level: 'error',
      explanation,
    }),
  ),
];

const order = ({ code }: RuleInfo) => 'EWC'.indexOf(code.charAt(0)) * 1000 + Number(code.slice(1));

/** Every error of the compiler and every rule, in order of code. */
export const RULES: readonly RuleInfo[] = [...ERRORS, ...CHECKS, UNUSED_SUPPRESSION].sort(
  (a, b) => order(a) - order(b),
);

/** Codes that are never reported, and never given to another rule. */
export const RESERVED_CODES: ReadonlyMap<string, string> = new Map([
  ['S001', 'An unknown member of a type or enum is always reported, as E104.'],
  ['S002', 'Wrong arguments to a function are always reported, as E301 to E305.'],
  ...['W102', 'W103', 'C003'].map((code) => [code, 'It is retired.'] as const),
]);

const BY_ID = new Map(RULES.flatMap((rule) => [rule.code.toLowerCase(), rule.name].map((id) => [id, rule] as const)));

/** A rule by its code or its name, in any letter case. */
export const findRule = (id: string): RuleInfo | undefined => BY_ID.get(id.toLowerCase());

/** Says that there is no such rule, and what may have been meant. */
export function describeUnknownRule(id: string): string {
  const near = closestName(
    id,
    RULES.map(({ name }) => name),
  );
  const advice = RESERVED_CODES.get(id.toUpperCase()) ?? (near && `Did you mean "${near}"?`);
  return `There is no rule "${id}".${advice ? ` ${advice}` : ''}`;
}
