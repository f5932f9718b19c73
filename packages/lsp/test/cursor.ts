import { analyze } from '../src/index.ts';

export const HEAD = '//@version=6\nindicator("T")\n';

/** The analysis of a script, and the position that `|` marks in it. */
export function marked(text: string) {
  const source = text.startsWith('//@version') ? text : HEAD + text;
  const analysis = analyze(source.replace('|', ''));
  return [analysis, analysis.document.position(source.indexOf('|'))] as const;
}
