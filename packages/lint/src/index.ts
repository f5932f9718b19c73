export { describeUnknownRule, findRule, RULES } from './catalog.ts';
export { type Config, ConfigError, DEFAULT_CONFIG, type Level, parseConfig, resolveLevels } from './config.ts';
export { compatibleFixes, type FixResult, fixAll } from './fix.ts';
export { type LintOptions, type LintSettings, lint, lintChecked } from './lint.ts';
export { describeRule, referencePage } from './reference.ts';
export type { Finding, LintFix, RuleInfo, Severity } from './rule.ts';
export { suppressionFix } from './suppression.ts';
