import { DEFAULT_LINE_WIDTH } from '@pyne/parser';
import * as v from 'valibot';
import { describeUnknownRule, findRule } from './catalog.ts';
import type { RuleInfo } from './rule.ts';

export type Level = RuleInfo['level'];

/** The settings of `pyne.json`. */
export interface Config {
  /** By code. A rule that is absent has its own level. */
  readonly rules: Readonly<Record<string, Level>>;
  readonly lineWidth: number;
  /** Patterns as in `.gitignore`, from the file's folder. */
  readonly exclude: readonly string[];
  /** Folders of libraries, from the file's folder. */
  readonly libraries: readonly string[];
}

export const DEFAULT_CONFIG: Config = { rules: {}, lineWidth: DEFAULT_LINE_WIDTH, exclude: [], libraries: [] };

/** The settings are not valid. The message names the key and the cause. */
export class ConfigError extends Error {}

const WIDTH = 'must be a whole number from 40 to 1000';
const texts = v.array(v.string('must be a string'), 'must be a list of strings');
const notList = v.check((value: unknown) => !Array.isArray(value), 'must be an object');

const schema = v.pipe(
  v.unknown(),
  notList,
  v.strictObject(
    {
      version: v.optional(v.literal(1, 'must be 1, the only format that this release reads')),
      rules: v.optional(
        v.pipe(
          v.unknown(),
          notList,
          v.record(
            v.string(),
            v.picklist(['off', 'warning', 'error'], 'must be "off", "warning" or "error"'),
            'must be an object',
          ),
        ),
        {},
      ),
      lineWidth: v.optional(
        v.pipe(v.number(WIDTH), v.integer(WIDTH), v.minValue(40, WIDTH), v.maxValue(1000, WIDTH)),
        DEFAULT_LINE_WIDTH,
      ),
      exclude: v.optional(texts, []),
      libraries: v.optional(texts, []),
    },
    ({ expected }) =>
      expected === 'never'
        ? 'is not a setting. There are version, rules, lineWidth, exclude and libraries'
        : 'must be an object',
  ),
);

/** Levels by code, from levels by code or name. */
export function resolveLevels(levels: Readonly<Record<string, Level>>): Record<string, Level> {
  return Object.fromEntries(
    Object.entries(levels).map(([id, level]) => {
      const rule = findRule(id);
      if (!rule) throw new ConfigError(describeUnknownRule(id));
      if (rule.level === 'error' && level !== 'error') {
        throw new ConfigError(`${rule.code} is an error of the compiler, so its level cannot be changed.`);
      }
      return [rule.code, level];
    }),
  );
}

/** Validates the parsed JSON of a configuration file. */
export function parseConfig(json: unknown): Config {
  const result = v.safeParse(schema, json);
  if (result.success) return { ...result.output, rules: resolveLevels(result.output.rules) };
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  throw new ConfigError(`${path ? `"${path}"` : 'The configuration'} ${issue.message}.`);
}
