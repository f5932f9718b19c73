import { all, find, get, type Match } from './match.ts';
import { messages } from './messages.ts';
import type { Phrase } from './phrase.ts';
import { firstToken, lastToken, type Reader } from './reader.ts';
import type { Identifier, Qualifier, TypeName } from './syntax.ts';
import type { Token } from './token.ts';

export const RESERVED_FROM_V5: ReadonlySet<string> = new Set([
  ...'catch class do ellipse in is polygon range return struct text throw try'.split(' '),
  ...'export import switch var varip while'.split(' '),
]);

export const identifier = ({ start, end, text }: Token): Identifier => ({ kind: 'Identifier', start, end, name: text });

/** A name that the script gives to something. Reserved words stay usable after a dot and as named arguments. */
export function declaredName(reader: Reader, phrase: Phrase, match: Match): Identifier {
  const token = firstToken(phrase, match);
  if (reader.version >= 5 && RESERVED_FROM_V5.has(token.text)) reader.report(token, messages.reserved(token.text));
  return identifier(token);
}

function typeName(phrase: Phrase, match: Match): TypeName {
  const { start } = firstToken(phrase, match);
  const names = all(match, 'name');
  const generic = find(match, 'typeArguments');
  const type: TypeName = {
    kind: 'TypeName',
    start,
    end: lastToken(phrase, generic ?? names.at(-1) ?? match).end,
    path: names.map((name) => identifier(firstToken(phrase, name))),
    arguments: typeArguments(phrase, match),
    brackets: false,
  };
  if (!find(match, 'arraySuffix')) return type;
  return { kind: 'TypeName', start, end: lastToken(phrase, match).end, path: [], arguments: [type], brackets: true };
}

export function typeArguments(phrase: Phrase, owner: Match): TypeName[] {
  return find(owner, 'typeArguments')?.parts.map((part) => typeName(phrase, part)) ?? [];
}

/** The `typedName` of a declaration, parameter, field or loop. */
export function typedName(phrase: Phrase, owner: Match) {
  const typed = get(owner, 'typedName');
  const qualifier = find(typed, 'qualifier');
  const type = find(typed, 'typeName');
  return {
    qualifier: qualifier && (firstToken(phrase, qualifier).text as Qualifier),
    type: type && typeName(phrase, type),
    // Lookaheads leave a `name` among the parts too: the declared one is the last.
    name: typed.parts.at(-1) ?? typed,
  };
}
