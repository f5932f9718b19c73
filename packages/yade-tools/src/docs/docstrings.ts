/** YADE's docstrings are reStructuredText with roles of its own, behind a Boost.Python signature if they are native. */

export interface Attribute {
  name: string;
  type?: string;
  default?: string;
  description: string;
  read_only?: true;
  no_save?: true;
  inherited_from?: string;
}

export interface Method {
  name: string;
  signature: string;
  args: { name: string; type?: string; default?: string }[];
  returns?: string;
  description: string;
  inherited_from?: string;
}

const NO_SAVE = 1;
const READ_ONLY = 2;

/** A docstring as plain text. */
export const plain = (doc: string): string =>
  doc
    .replace(/:y(?:default|attrtype|attrflags):`[^`]*`/g, '')
    .replace(/:(?:yref|ysrc|ref|math|py:\w+):`([^`<]*)(?:<[^`]*>)?`/g, (_, label) => label.trim())
    .replace(/\|y(?:update|comp)\|/g, '')
    .replace(/[ \t]+/g, ' ')
    .replace(/ ?\n\s*/g, '\n')
    .trim();

/** The start of a description, on one line. */
export function brief(description: string): string {
  const line = description.replaceAll('\n', ' ');
  return line.length <= 150 ? line : `${line.slice(0, 147)}...`;
}

export function parseAttribute({ name, doc, read_only }: { name: string; doc: string; read_only: boolean }): Attribute {
  const role = (kind: string): string | undefined =>
    new RegExp(`:y${kind}:\`([^\`]*)\``).exec(doc)?.[1]?.trim() || undefined;
  const flags = Number(role('attrflags'));
  return {
    name,
    type: role('attrtype'),
    default: role('default'),
    description: plain(doc),
    ...((read_only || (flags & READ_ONLY) !== 0) && { read_only: true }),
    ...((flags & NO_SAVE) !== 0 && { no_save: true }),
  };
}

/** Splits at the commas that are not inside brackets. */
function splitArguments(list: string): string[] {
  const parts = [''];
  let depth = 0;
  for (const character of list) {
    depth += Number('([{'.includes(character)) - Number(')]}'.includes(character));
    if (character === ',' && depth === 0) parts.push('');
    else parts[parts.length - 1] += character;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

/** Boost.Python nests optional arguments: `(int)a [, (int)b=1 [, (bool)c=False]]`. */
function withoutOptionalBrackets(list: string): string {
  const opening = /\[(,?) +(?=\(\w+\))/g;
  const count = list.match(opening)?.length ?? 0;
  return list.slice(0, list.length - count).replace(opening, '$1');
}

export function parseMethod(raw: { name: string; doc: string; signature: string | null }, ofClass: boolean): Method {
  const header = new RegExp(`^${raw.name}\\((.*)\\) -> (\\w+)(?: :)?$`, 'm').exec(raw.doc);
  const list = raw.signature?.slice(1, -1) ?? withoutOptionalBrackets(header?.[1] ?? '');
  const all = splitArguments(list).map((argument) => {
    const [, type, name = argument, value] = /^(?:\((\w+)\))?([*\w]+)(?:=(.*))?$/s.exec(argument) ?? [];
    return { name, type, default: value };
  });
  const args = ofClass && /^(self|arg1)$/.test(all[0]?.name ?? '') ? all.slice(1) : all;
  const shown = args.map((argument) => argument.name + (argument.default ? `=${argument.default}` : ''));
  return {
    name: raw.name,
    signature: `${raw.name}(${raw.signature || header ? shown.join(', ') : '...'})`,
    args,
    returns: header?.[2],
    description: plain(header ? raw.doc.replace(header[0], '') : raw.doc),
  };
}
