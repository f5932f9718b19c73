import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync, truncateSync } from 'node:fs';
import type { Setup } from '@pyne/data';
import * as v from 'valibot';
import { StudyError } from './settings.ts';
import type { Evaluation } from './worker.ts';

const FORMAT = 'pyne-study';
const VERSION = 1;

const header = v.object({ format: v.literal(FORMAT), version: v.number(), fingerprint: v.string() });
const entry = v.object({
  key: v.string(),
  stats: v.nullable(v.record(v.string(), v.nullable(v.number()))),
  error: v.nullable(v.string()),
  ms: v.number(),
});

/** Of all that a run's result depends on, apart from its window and parameters. */
function fingerprintOf({ mode, options: { timeoutSeconds, memoryLimitBytes, ...options }, ...rest }: Setup): string {
  const hash = createHash('sha256');
  const text = JSON.stringify([rest, options], (_, value: unknown) => {
    if (!(value instanceof Float64Array)) return value;
    hash.update(value);
    return value.length;
  });
  return hash.update(text).digest('hex');
}

function parse<Schema extends v.GenericSchema>(schema: Schema, line = ''): v.InferOutput<Schema> | undefined {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), line.trim());
  return parsed.success ? parsed.output : undefined;
}

/**
 * The finished runs of a study, as lines of JSON. A study is a function of its settings, so it resumes by starting
 * again and taking from here what has run already.
 */
export class Journal {
  private readonly known = new Map<string, Evaluation>();
  private unsaved: string[] = [];

  /** Without a path, the runs are held until `saveAs`. */
  constructor(private path?: string) {}

  /** Reads the file, if there is one. It must be of the same script, bars and options. */
  open(setup: Setup): void {
    const { path } = this;
    const fingerprint = fingerprintOf(setup);
    const bytes = path && existsSync(path) ? readFileSync(path) : undefined;
    if (!path || !bytes?.length) {
      this.write(`${JSON.stringify({ format: FORMAT, version: VERSION, fingerprint })}\n`);
      return;
    }
    const refuse = (why: string): never => {
      throw new StudyError('INVALID_STUDY_FILE', `${path} ${why}`);
    };
    // A crash can leave half of a last line.
    const whole = bytes.lastIndexOf('\n') + 1;
    const [first, ...lines] = bytes.toString('utf8', 0, whole).split('\n');
    const found = parse(header, first) ?? refuse('is not a study file, and is left as it is.');
    if (found.version !== VERSION) refuse(`has version ${found.version}, but this program reads ${VERSION}.`);
    if (found.fingerprint !== fingerprint) {
      refuse(
        "is a study of another script, other bars or other fixed inputs. Name a new file, or give what it had: a provider's bars stay the same only between fixed dates.",
      );
    }
    for (const [i, line] of lines.entries()) {
      if (line.trim() === '') continue;
      const { key, ...evaluation } = parse(entry, line) ?? refuse(`is damaged at line ${i + 2}. Delete that line.`);
      this.known.set(key, evaluation as unknown as Evaluation);
    }
    truncateSync(path, whole);
  }

  find(key: string): Evaluation | undefined {
    return this.known.get(key);
  }

  add(runs: readonly (Evaluation & { readonly key: string })[]): void {
    this.write(runs.map((run) => (run.passing ? '' : `${JSON.stringify(run)}\n`)).join(''));
  }

  /** Writes what was held to a file that does not exist yet. */
  saveAs(path: string): void {
    appendFileSync(path, '', { flag: 'ax' });
    this.path = path;
    for (const text of this.unsaved.splice(0)) this.write(text);
  }

  private write(text: string): void {
    if (this.path) appendFileSync(this.path, text);
    else this.unsaved.push(text);
  }
}
