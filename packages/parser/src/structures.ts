import { endOf, readEntries } from './blocks.ts';
import { expression, optionalExpression } from './expressions.ts';
import { LIMITS } from './limits.ts';
import { all, find, get, type Match } from './match.ts';
import { Fault, FORMS, messages } from './messages.ts';
import { declaredName, typedName } from './names.ts';
import type { Phrase } from './phrase.ts';
import { firstToken, type Reader } from './reader.ts';
import { arrowBody, indentedBlock } from './statements.ts';
import type { Branch, Expression, For, ForIn, If, Switch } from './syntax.ts';
import { Kind } from './token.ts';

/** Builds a match of the rule `value`, reading the lines that belong to a structure. */
export function value(reader: Reader, phrase: Phrase, owner: Match): Expression {
  const match = get(owner);
  switch (match.rule) {
    case 'ifHeader':
      return ifStructure(reader, phrase, match);
    case 'switchHeader':
      return switchStructure(reader, phrase, match);
    case 'forHeader':
      return forLoop(reader, phrase, match);
    case 'forInHeader':
      return forInLoop(reader, phrase, match);
    case 'whileHeader': {
      const condition = expression(reader, phrase, get(match, 'expression'));
      const body = indentedBlock(reader);
      return { kind: 'While', start: firstToken(phrase, match).start, end: body.end, condition, body };
    }
    default:
      return expression(reader, phrase, match);
  }
}

function branch(reader: Reader, phrase: Phrase, match: Match, readBody = indentedBlock): Branch {
  const test = optionalExpression(reader, phrase, match);
  const body = readBody(reader);
  return { kind: 'Branch', start: firstToken(phrase, match).start, end: body.end, test, body };
}

export function elseFollows(reader: Reader, level: number): boolean {
  const next = reader.nextLine;
  return next?.level === level && reader.token(next.from).kind === Kind.else;
}

/** Reads the `else` or `else if` on the next line. One with an error is reported and left out. */
export function elseBranch(reader: Reader): Branch | undefined {
  const line = reader.enterLine();
  try {
    const phrase = reader.takePhrase();
    return branch(reader, phrase, reader.match('elseHeader', phrase));
  } catch (error) {
    reader.caught(error);
    reader.skipLinesUnder(line.level);
    return undefined;
  }
}

function ifStructure(reader: Reader, phrase: Phrase, match: Match): If {
  const { level } = reader.line;
  const keyword = firstToken(phrase, match);
  const branches = [branch(reader, phrase, match)];
  while (branches.at(-1)?.test && elseFollows(reader, level)) {
    const next = elseBranch(reader);
    if (next) branches.push(next);
  }
  if (branches[LIMITS.chain + 1]?.test) throw new Fault(keyword, messages.chainTooLong('`else if`'));
  return { kind: 'If', start: keyword.start, end: endOf(branches, keyword.end), branches };
}

/** Reads the cases under the current line. */
export function arms(reader: Reader): Branch[] {
  const branches = readEntries(reader, () => {
    const phrase = reader.takePhrase();
    return branch(reader, phrase, reader.match('arm', phrase), arrowBody);
  });
  const early = branches.find((arm) => !arm.test && arm !== branches.at(-1));
  if (early) reader.report({ start: early.start, end: early.start + '=>'.length }, messages.defaultNotLast());
  return branches;
}

function switchStructure(reader: Reader, phrase: Phrase, match: Match): Switch {
  const { start } = firstToken(phrase, match);
  const subject = optionalExpression(reader, phrase, match);
  const headerEnd = reader.end;
  const branches = arms(reader);
  return { kind: 'Switch', start, end: endOf(branches, headerEnd), subject, branches };
}

function forLoop(reader: Reader, phrase: Phrase, match: Match): For {
  const keyword = firstToken(phrase, match);
  const { type: counterType, name } = typedName(phrase, match);
  const counter = declaredName(reader, phrase, name);
  const [from, to, step] = all(match, 'expression').map((part) => expression(reader, phrase, part));
  if (!from || !to) throw new Fault(keyword, messages.malformed(undefined, FORMS.for));
  const body = indentedBlock(reader);
  return { kind: 'For', start: keyword.start, end: body.end, counterType, counter, from, to, step, body };
}

function forInLoop(reader: Reader, phrase: Phrase, match: Match): ForIn {
  const keyword = firstToken(phrase, match);
  const pair = find(match, 'names');
  const [key, item, extra] = pair
    ? reader.items(phrase, pair, 'name', declaredName)
    : [undefined, declaredName(reader, phrase, get(match, 'name'))];
  if (!item || extra) throw new Fault(extra ?? key ?? keyword, messages.loopPair());
  const collection = expression(reader, phrase, get(match, 'expression'));
  const body = indentedBlock(reader);
  return { kind: 'ForIn', start: keyword.start, end: body.end, key, item, collection, body };
}
