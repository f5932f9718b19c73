import { check } from '@pyne/checker';
import { lineEndOf } from '@pyne/parser';
import { type Rule, replacing } from '../rule.ts';

export const missingVersion: Rule = {
  code: 'W001',
  name: 'missing-version',
  level: 'warning',
  fix: 'safe',
  explanation:
    'A script without a `//@version` line is compiled as v1. Where it is valid v1, the safe fix declares v2, which means the same. Otherwise the fix declares the version that gives the fewest errors.',
  example: { bad: 'study("Price")\nplot(close)', good: '//@version=6\nindicator("Price")\nplot(close)' },
  check({ source, module, errors, report }) {
    if (module.script.versionComment) return;
    const start = Number(source.startsWith('\ufeff'));
    const lineFor = (version: number) => `//@version=${version}${lineEndOf(source)}`;
    const tried = (errors.length === 0 ? [2] : [6, 5, 4, 3]).map((version) => ({
      version,
      count: errors.length && check(lineFor(version) + source.slice(start)).diagnostics.length,
    }));
    const { version } = tried.reduce((best, each) => (each.count < best.count ? each : best));
    const at = { start, end: start };
    const fix = replacing(at, lineFor(version), `Add //@version=${version}`, errors.length === 0);
    report(at, 'There is no //@version line, so this script is compiled as Pine v1.', fix);
  },
};

export const oldVersion: Rule = {
  code: 'W002',
  name: 'old-version',
  level: 'warning',
  explanation:
    'Versions before 5 get no new features, and lack libraries, objects and much of the broker. `pyne convert --to 6` rewrites a script and keeps its behaviour.',
  example: {
    bad: '//@version=4\nstudy("Mean")\nplot(sma(close, 9))',
    good: '//@version=6\nindicator("Mean")\nplot(ta.sma(close, 9))',
  },
  check({ module: { script }, report }) {
    if (script.versionComment && script.version < 5) {
      report(
        script.versionComment,
        `Pine v${script.version} is out of date. "pyne convert --to 6" updates the script.`,
      );
    }
  },
};

export const missingLibrary: Rule = {
  code: 'W003',
  name: 'unchecked-library',
  level: 'warning',
  explanation:
    'The source of an imported library is not here, so what the script takes from it is not checked. Save it as `DIR/<user>/<name>/<version>.pine`, and name `DIR` with `--lib` or under `libraries` in `pyne.json`.',
  example: { bad: 'import someone/tools/1\nplot(tools.mean(close))', good: 'plot(ta.sma(close, 9))' },
  check({ missingImports, report }) {
    for (const at of missingImports) report(at, `${at.message} Its uses are not checked.`);
  },
};
