import { endOf, readEntries } from './blocks.ts';
import { optionalExpression } from './expressions.ts';
import { literal } from './literals.ts';
import { find, get, type Match } from './match.ts';
import { Fault, FORMS, messages } from './messages.ts';
import { declaredName, identifier, typedName } from './names.ts';
import type { Phrase } from './phrase.ts';
import { firstToken, lastToken, type Reader } from './reader.ts';
import type { EnumDeclaration, EnumMember, Field, Import, Parameter, TypeDeclaration } from './syntax.ts';

export const isExported = (match: Match): boolean => find(match, 'export') !== undefined;

export function parameter(reader: Reader, phrase: Phrase, match: Match): Parameter {
  const { qualifier, type, name } = typedName(phrase, match);
  return {
    kind: 'Parameter',
    start: firstToken(phrase, match).start,
    end: lastToken(phrase, match).end,
    qualifier,
    type,
    name: declaredName(reader, phrase, name),
    default: optionalExpression(reader, phrase, match),
  };
}

export function typeDeclaration(reader: Reader, phrase: Phrase, match: Match): TypeDeclaration {
  const { start } = firstToken(phrase, match);
  const name = declaredName(reader, phrase, get(match, 'name'));
  const fields = readEntries(reader, () => field(reader));
  return { kind: 'TypeDeclaration', start, end: endOf(fields, name.end), exported: isExported(match), name, fields };
}

function field(reader: Reader): Field {
  const phrase = reader.takePhrase();
  const match = reader.match('field', phrase);
  const { qualifier, type, name } = typedName(phrase, match);
  if (!type) throw new Fault(firstToken(phrase, name), messages.malformed(undefined, FORMS.field));
  return {
    kind: 'Field',
    start: firstToken(phrase, match).start,
    end: lastToken(phrase, match).end,
    varip: find(match, 'varip') !== undefined,
    qualifier,
    type,
    name: identifier(firstToken(phrase, name)),
    default: optionalExpression(reader, phrase, match),
  };
}

export function enumDeclaration(reader: Reader, phrase: Phrase, match: Match): EnumDeclaration {
  const { start } = firstToken(phrase, match);
  const name = declaredName(reader, phrase, get(match, 'name'));
  const members = readEntries(reader, () => enumMember(reader));
  return { kind: 'EnumDeclaration', start, end: endOf(members, name.end), exported: isExported(match), name, members };
}

function enumMember(reader: Reader): EnumMember {
  const phrase = reader.takePhrase();
  const match = reader.match('enumMember', phrase);
  const name = identifier(firstToken(phrase, match));
  const last = lastToken(phrase, match);
  const title = find(match, 'literal') && literal(last);
  if (title && title.kind !== 'StringLiteral') throw new Fault(title, messages.malformed(last.text, FORMS.enumMember));
  return { kind: 'EnumMember', start: name.start, end: last.end, name, title };
}

export function importStatement(reader: Reader, phrase: Phrase, match: Match): Import {
  const path = firstToken(phrase, get(match, 'libraryPath')).text;
  const [namespace = '', name = '', version] = path.split('/').map((part) => part.trim());
  const alias = find(match, 'name');
  return {
    kind: 'Import',
    start: firstToken(phrase, match).start,
    end: lastToken(phrase, match).end,
    namespace,
    name,
    version: Number(version),
    alias: alias && declaredName(reader, phrase, alias),
  };
}
