// Rewrites the table of built-ins in docs/compatibility.md.
// Usage: pnpm compatibility FOLDER, where FOLDER holds the scripts whose results match a TradingView export.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Builtin, builtinsFor, check, walk } from '../packages/checker/src/index.ts';

/** Only the caller can supply what these give. */
const SUPPLIED =
  /^(request\.(?!security$)|dividends\.|earnings\.|footprint\.|volume_row\.|ticker\.(kagi|linebreak|pointfigure|renko)|syminfo\.(cftc|country|current|employees|expiration|industry|isin|recommendations|sector|share|target))/;

/** An export has plotted numbers and trades, so it says nothing of these even where its script calls them. */
const UNSEEN =
  /^(alert|b[ag]r?color|box|chart\.point|color|fill|hline|label|line|log\.|polyline|table|plot(bar|candle))/;

const PAGE = new URL('../docs/compatibility.md', import.meta.url);

function usedIn(folder: string): Set<string> {
  const keys = new Set<string>();
  for (const name of readdirSync(folder).filter((each) => each.endsWith('.pine'))) {
    for (const statement of check(readFileSync(join(folder, name), 'utf8')).module.body) {
      walk(statement, (node) => {
        if (node.kind === 'builtin' || node.kind === 'builtinCall')
          keys.add(`${node.builtin.kind} ${node.builtin.key}`);
      });
    }
  }
  return keys;
}

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Name the folder of scripts that match their exports.');
const used = usedIn(folder);
const columnOf = ({ kind, key }: Builtin) =>
  SUPPLIED.test(key) ? 2 : used.has(`${kind} ${key}`) && !UNSEEN.test(key) ? 0 : 1;

const rows = new Map<string, Set<string>[]>();
const totals = [0, 0, 0];
for (const builtin of builtinsFor(6).all()) {
  if (builtin.kind === 'constant') continue;
  const [, namespace = '', member = ''] = /^(?:(\w+)\.)?(.*)/.exec(builtin.name) ?? [];
  const row = rows.get(namespace) ?? totals.map(() => new Set<string>());
  const column = columnOf(builtin);
  rows.set(namespace, row);
  row[column]?.add(builtin.kind === 'function' ? `${member}()` : member);
  totals[column] = (totals[column] ?? 0) + 1;
}

const cell = (names: Set<string>, all: Set<string>[]) =>
  names.size > 3 && all.every((other) => other === names || other.size === 0)
    ? `all ${names.size}`
    : [...names].sort().join(', ');
const table = [
  `| Namespace | In a script that matches an export (${totals[0]}) | Rests on the manual (${totals[1]}) | Needs your data (${totals[2]}) |`,
  '| --- | --- | --- | --- |',
  ...[...rows]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([name, row]) => `| ${name ? `\`${name}\`` : 'none'} | ${row.map((names) => cell(names, row)).join(' | ')} |`),
];
const page = readFileSync(PAGE, 'utf8');
writeFileSync(PAGE, page.replace(/(?<=<!-- generated -->\n).*/s, `\n${table.join('\n')}\n`));
