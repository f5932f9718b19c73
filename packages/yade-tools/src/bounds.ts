/** The most of a log, of output or of a result that goes into one reply. The bridge keeps the rest in a file. */
export const MAX_BYTES = 48_000;

/** Room for the notice that our bridge adds to what it has cut. */
const NOTICE = 1000;

/** JSON spells a control character with six, so a text that fits `MAX_BYTES` can still swell a reply. */
const MAX_ESCAPED = 65_536;

/** Keeps the end of a long text. */
export function keepEnd(text: string, length = MAX_BYTES + NOTICE): string {
  const end = text.slice(-length);
  if (JSON.stringify(end).length > MAX_ESCAPED) return keepEnd(text, Math.floor(0.75 * end.length));
  return end === text ? text : `... [TRUNCATED: the last ${length} of ${text.length} characters]\n${end}`;
}

/** Cuts a result that a plain bridge sent whole. */
export function boundResult(result: unknown): unknown {
  const json = JSON.stringify(result ?? null);
  return json.length <= MAX_BYTES
    ? result
    : `${json.slice(0, NOTICE)}... [TRUNCATED: ${json.length} characters of JSON]`;
}

/** Leaves out the fields that do not apply. */
export const present = <Fields extends object>(fields: Fields): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null && value !== undefined)) as Fields;
