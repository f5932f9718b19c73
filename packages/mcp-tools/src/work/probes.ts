import { check, describeType, isNumeric, type Library, type Module, type Type } from '@pyne/checker';
import { ToolError } from '@pyne/mcp-kit';
import { parse } from '@pyne/parser';

/** An expression that a line added to the script keeps in a variable. */
export interface Probe {
  readonly text: string;
  readonly variable: string;
  readonly kind: 'number' | 'bool' | 'text';
}

const MAX_VARIABLES = 40;

function kindOf(type: Type, version: number): Probe['kind'] | undefined {
  if (isNumeric(type)) return 'number';
  if (type.kind === 'bool') return 'bool';
  // Text comes back through the log, which v5 introduced.
  if (version < 5) return undefined;
  if (type.kind === 'string' || type.kind === 'enum') return 'text';
  const holdsValues =
    (type.kind === 'array' || type.kind === 'matrix') && /^(int|float|bool|string)$/.test(type.element.kind);
  return holdsValues ? 'text' : undefined;
}

/** The script's own numbers and conditions that change from bar to bar; of too many, the last. */
export function variablesOf({ globals, script }: Module): string[] {
  const shown = [...globals.values()].filter(
    ({ type, qualifier }) => qualifier === 'series' && /number|bool/.test(kindOf(type, script.version) ?? ''),
  );
  return shown
    .map(({ name }) => name)
    .filter((name) => name !== '_')
    .slice(-MAX_VARIABLES);
}

/** Adds a variable for each expression to a script that has no errors. */
export function addProbes(
  source: string,
  texts: readonly string[],
  libraries: readonly Library[],
): { source: string; probes: Probe[] } {
  let prefix = 'probe_';
  while (source.includes(prefix)) prefix += 'x';
  const lines = texts.map((text, i) => {
    const line = `${prefix}${i} = ${text.trim()}`;
    if (/[\r\n]/.test(line) || parse(`//@version=6\n${line}`).script.body.length > 1) {
      throw new ToolError('io', `${JSON.stringify(text)} is not one expression on one line.`);
    }
    return line;
  });
  const probed = `${source}\n${lines.join('\n')}\n`;
  const checked = check(probed, { libraries });
  const error = checked.diagnostics.find(({ severity }) => severity === 'error');
  if (error) {
    const index = checked.lines.position(error.start).line - checked.lines.position(source.length + 1).line;
    const text = JSON.stringify(texts[index] ?? texts.at(-1));
    const local = /not defined/.test(error.message) ? ' Only global variables can be inspected.' : '';
    throw new ToolError('compile', `In the expression ${text}: ${error.message}${local}`);
  }
  const { globals, script } = checked.module;
  const probes = texts.map((text, i): Probe => {
    const variable = `${prefix}${i}`;
    const type = globals.get(variable)?.type ?? { kind: 'unknown' };
    const kind = kindOf(type, script.version);
    if (kind) return { text, variable, kind };
    throw new ToolError(
      'compile',
      `${JSON.stringify(text)} is of the type ${describeType(type)}, which cannot be shown. Ask for a number or bool made from it.`,
    );
  });
  return { source: probed, probes };
}

/** Lines that plot each number and bool under the name of its variable. */
export const plotsOf = (probes: readonly Probe[]): string =>
  probes
    .map(({ variable, kind }) =>
      kind === 'text' ? '' : `plot(${variable}${kind === 'bool' ? ' ? 1 : 0' : ''}, title = "${variable}")\n`,
    )
    .join('');

/** Lines that log each text on some bars, after the name of its variable and a space. An na text is not logged. */
export const logsOf = (probes: readonly Probe[], bars: readonly number[]): string =>
  `if ${bars.map((bar) => `bar_index == ${bar}`).join(' or ')}\n${probes
    .map(({ variable }) => `    if not na(${variable})\n        log.info("${variable} " + str.tostring(${variable}))\n`)
    .join('')}`;
