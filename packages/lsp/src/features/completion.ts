import { type Builtin, builtinsFor, signaturesOf } from '@pyne/checker';
import { TokenKind, type Version } from '@pyne/parser';
import {
  type CompletionItem,
  type CompletionList,
  CompletionItemKind as Kind,
  type Position,
} from 'vscode-languageserver';
import type { Analysis } from '../analysis.ts';
import { TAGS } from '../annotations.ts';
import { argumentNames, type OpenCall, openCallAt, parameterIndex } from '../calls.ts';
import { type Cursor, cursorAt } from '../cursor.ts';
import { documentationOf, headings } from '../describe.ts';
import type { Place } from '../place.ts';
import { builtinTarget, isCallable, lastPart, type Target, typeOf } from '../targets.ts';

/** The words that each version added. */
const KEYWORDS: readonly (readonly [Version, string])[] = [
  [1, 'and or not true false na if else for to by break continue'],
  [4, 'var varip'],
  [5, 'while switch in import as export method type enum const simple series'],
  [6, 'once'],
];

/** Lower ranks come first. */
const Rank = { accepted: 0, argument: 1, own: 2, builtin: 3, keyword: 4, qualified: 5 } as const;

function kindOf(target: Target): Kind {
  if (isCallable(target)) {
    return target.kind === 'maker' ? Kind.Constructor : 'bound' in target && target.bound ? Kind.Method : Kind.Function;
  }
  switch (target.kind) {
    case 'builtin':
      return target.builtin.kind === 'constant' ? Kind.Constant : Kind.Variable;
    case 'type':
      return target.type.kind === 'enum' ? Kind.Enum : Kind.Struct;
    case 'field':
      return Kind.Field;
    case 'member':
      return Kind.EnumMember;
    case 'import':
    case 'namespace':
      return Kind.Module;
    default:
      return Kind.Variable;
  }
}

/** Whether the letters of `typed` come in `label` in order, in any case. Editors filter the same way. */
export function matches(label: string, typed: string): boolean {
  const lower = label.toLowerCase();
  let at = 0;
  for (const letter of typed) {
    at = lower.indexOf(letter, at) + 1;
    if (at === 0) return false;
  }
  return true;
}

/** The items that match what has been typed. Of two with one label and kind, the first stays. */
class Offers {
  readonly items = new Map<string, CompletionItem>();

  constructor(
    private readonly analysis: Analysis,
    readonly typed: string,
  ) {}

  add(label: string, kind: Kind, rank: number, more: () => Partial<CompletionItem> = () => ({})): void {
    const key = `${label} ${kind}`;
    if (this.items.has(key) || !matches(label, this.typed)) return;
    const loose = Number(!lastPart(label).toLowerCase().startsWith(this.typed));
    this.items.set(key, { label, kind, sortText: `${loose}${rank}${label}`, ...more() });
  }

  target(target: Target, rank: number, label = target.name, kind = kindOf(target)): void {
    this.add(label, kind, rank, () => {
      if (target.kind === 'builtin') {
        const { builtin } = target;
        const data: BuiltinData = [this.analysis.module.script.version, builtin.name, builtin.kind];
        return { detail: detailOf(builtin), data };
      }
      const value = documentationOf(this.analysis, target);
      const detail = headings(this.analysis, target)[0]?.split('\n')[0] ?? label;
      return { detail, ...(value && { documentation: { kind: 'markdown', value } }) };
    });
  }
}

type BuiltinData = readonly [version: Version, name: string, kind: Builtin['kind']];

const details = new WeakMap<Builtin, string>();

function detailOf(builtin: Builtin): string {
  if (!details.has(builtin)) details.set(builtin, signaturesOf(builtin)[0] ?? builtin.name);
  return details.get(builtin) as string;
}

/** Adds a built-in's documentation to its item. */
export function resolveCompletion(item: CompletionItem): CompletionItem {
  const [version, name, kind]: Partial<BuiltinData> = item.data ?? [];
  if (!version || !name) return item;
  const builtin = kind === 'function' ? builtinsFor(version).function(name) : builtinsFor(version).value(name);
  return builtin ? { ...item, documentation: { kind: 'markdown', value: builtin.doc } } : item;
}

/** The named constants and enum members that the argument at the cursor can be, by their full names. */
function acceptedBy(place: Place, { signatures, names }: OpenCall): Map<string, Target> {
  const { module } = place.analysis;
  const accepted = new Map<string, Target>();
  for (const signature of signatures) {
    const parameter = signature.parameters[parameterIndex(signature, names, names.length - 1)]?.target;
    const type = parameter && typeOf(parameter);
    if (type?.kind === 'enum') {
      const [alias] = [...module.imports].find(([, library]) => library?.types.get(type.name) === type) ?? [];
      for (const { name } of type.members) {
        accepted.set(`${alias ? `${alias}.` : ''}${type.name}.${name}`, { kind: 'member', name, owner: type });
      }
    }
    const declared = parameter?.kind === 'argument' ? parameter.parameter : undefined;
    const prefix = declared?.constants ?? (type?.kind === 'color' ? 'color.' : undefined);
    if (!prefix) continue;
    for (const builtin of builtinsFor(module.script.version).all()) {
      if (builtin.kind !== 'constant' || !builtin.key.startsWith(prefix)) continue;
      // `strategy.` holds directions, kinds of quantity and further namespaces.
      const fits = !declared || declared.type.kind === 'union' || declared.type.kind === builtin.type.kind;
      if (fits && !builtin.key.includes('.', prefix.length)) accepted.set(builtin.name, builtinTarget(builtin));
    }
  }
  return accepted;
}

function offerArguments(offers: Offers, { document, index }: Place, { signatures, opener, names }: OpenCall): void {
  const given = argumentNames(document, opener, Math.max(index, document.token(opener).partner));
  const others = given.filter((_, i) => i !== names.length - 1);
  const positional = names.slice(0, -1).filter((name) => !name).length;
  const hasEquals = document.token(index + 1).kind === TokenKind.equals;
  for (const { target, rest } of signatures.flatMap(({ parameters }) => parameters.slice(positional))) {
    if (rest || others.includes(target.name)) continue;
    offers.target(target, Rank.argument, target.name, Kind.Property);
    const item = offers.items.get(`${target.name} ${Kind.Property}`);
    if (item && !hasEquals) item.insertText = `${target.name} = `;
  }
}

function offerCode(offers: Offers, { place }: Cursor): void {
  const { document, index, analysis } = place;
  const before = document.token(index - 1);
  const sameLine = document.token(index).indent < 0;
  // After a type, `import` or `as` comes a new name.
  if (sameLine && ['n', '>', TokenKind.import, TokenKind.as].includes(before.kind)) return;
  const call = openCallAt(place);
  const accepted = call ? acceptedBy(place, call) : new Map<string, Target>();
  const dotted = document.followsDot(index);
  if (!dotted) for (const [label, target] of accepted) offers.target(target, Rank.accepted, label);
  if (call && '(,'.includes(before.kind)) offerArguments(offers, place, call);
  const candidates = place.candidates();
  const hidden = new Set(
    candidates.flatMap((target) => (target.kind === 'parameter' || target.kind === 'variable' ? target.name : [])),
  );
  for (const target of candidates) {
    if (target.kind === 'builtin' && !isCallable(target) && hidden.has(target.name)) continue;
    const own = target.kind !== 'builtin' && target.kind !== 'namespace';
    const wanted = target.kind === 'builtin' && accepted.has(target.builtin.name);
    offers.target(target, wanted ? Rank.accepted : own && !isPlainType(target) ? Rank.own : Rank.builtin);
  }
  if (dotted) return;
  const { version } = analysis.module.script;
  for (const [since, words] of KEYWORDS) {
    if (since <= version) for (const word of words.split(' ')) offers.add(word, Kind.Keyword, Rank.keyword);
  }
  if (!offers.typed) return;
  for (const builtin of builtinsFor(version).all()) {
    const target = builtinTarget(builtin);
    if (target.name !== builtin.name && target.name.toLowerCase().startsWith(offers.typed)) {
      offers.target(target, Rank.qualified, builtin.name);
    }
  }
}

const isPlainType = (target: Target): boolean => target.kind === 'type' && !('syntax' in target.type);

/** What can be typed at a position, best first, narrowed to the letters of the word that are before the position. */
export function complete(analysis: Analysis, position: Position): CompletionList {
  const cursor = cursorAt(analysis, position);
  const { source } = analysis.document;
  const offers = new Offers(cursor.place.analysis, source.slice(cursor.word.start, cursor.offset).toLowerCase());
  if (cursor.within === 'code') offerCode(offers, cursor);
  else if (cursor.within === 'comment' && /\/\/ ?@$/.test(source.slice(0, cursor.word.start).slice(-4))) {
    for (const tag of [...TAGS, 'version', 'strategy_alert_message']) offers.add(tag, Kind.Keyword, Rank.keyword);
  }
  const items = [...offers.items.values()].sort((a, b) => ((a.sortText ?? '') < (b.sortText ?? '') ? -1 : 1));
  // Names within namespaces, such as `ta.sma` for `sm`, come with the first letter.
  return {
    isIncomplete: items.length > 0 && !offers.typed && !cursor.place.document.followsDot(cursor.place.index),
    items,
  };
}

/** The name that the protocol gives a kind of item, such as `Function`. */
export const completionKindName = ({ kind }: CompletionItem): string =>
  Object.entries(Kind).find(([, value]) => value === kind)?.[0] ?? 'Text';
