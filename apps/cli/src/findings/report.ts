import type { Finding } from '@pyne/lint';
import { type FindingReply, locateFinding } from '@pyne/mcp-tools';
import { LineMap } from '@pyne/parser';
import type { Values } from '../flags.ts';
import type { Scripts } from '../scripts.ts';
import { print, printJson } from '../terminal.ts';
import { annotationOf } from './github.ts';
import { textOf } from './text.ts';

/** Gathers findings, and prints them in the format that the flags ask for. */
export class Report {
  readonly findings: FindingReply[] = [];
  readonly format: unknown;
  private readonly lines: string[] = [];

  constructor(flags: Values) {
    this.format = flags.json ? 'json' : flags['output-format'];
  }

  add(path: string, source: string, findings: readonly Finding[]): void {
    const lines = new LineMap(source);
    for (const each of findings) {
      const finding = locateFinding(each, path, lines);
      this.findings.push(finding);
      if (this.format === 'text') this.lines.push(textOf(finding, source, lines));
      else if (this.format === 'github') this.lines.push(annotationOf(finding));
    }
  }

  /** To standard error where standard output carries a script. */
  async print({ failures }: Scripts, aside = false): Promise<void> {
    const log = this.format === 'sarif' ? (await import('./sarif.ts')).sarifOf(this.findings, failures) : undefined;
    const json = this.format === 'json' ? this.findings : log;
    if (aside) process.stderr.write(json ? `${JSON.stringify(json, null, 2)}\n` : this.lines.join(''));
    else await (json ? printJson(json) : print([this.lines.join('')]));
  }
}
