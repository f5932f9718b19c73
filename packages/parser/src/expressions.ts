import { LIMITS } from './limits.ts';
import { literal } from './literals.ts';
import { find, get, type Match } from './match.ts';
import { Fault, messages } from './messages.ts';
import { identifier, typeArguments } from './names.ts';
import { OperatorFold } from './operators.ts';
import type { Phrase } from './phrase.ts';
import { firstToken, lastToken, type Reader } from './reader.ts';
import type { Argument, Expression, Unary } from './syntax.ts';
import { Kind, tokenAt } from './token.ts';

/** Builds a match of the rule `expression`. */
export function expression(reader: Reader, phrase: Phrase, match: Match): Expression {
  const first = operand(reader, phrase, get(match));
  if (match.parts.length === 1) return first;
  const fold = new OperatorFold(first);
  for (const part of match.parts) {
    if (part.rule === 'operand' && part.from > match.from) {
      fold.add(tokenAt(phrase.tokens, part.from - 1), operand(reader, phrase, part));
    }
  }
  return fold.finish();
}

/** Builds the `expression` among the parts of a match, if it has one. */
export function optionalExpression(reader: Reader, phrase: Phrase, owner: Match): Expression | undefined {
  const match = find(owner, 'expression');
  return match && expression(reader, phrase, match);
}

function operand(reader: Reader, phrase: Phrase, match: Match): Expression {
  const inner = get(match, 'postfix');
  if (inner.from - match.from > LIMITS.chain) {
    throw new Fault(firstToken(phrase, match), messages.chainTooLong('operators'));
  }
  let value = postfix(reader, phrase, inner);
  for (let index = inner.from - 1; index >= match.from; index--) {
    const { start, text } = tokenAt(phrase.tokens, index);
    value = { kind: 'Unary', start, end: value.end, operator: text as Unary['operator'], operand: value };
  }
  return value;
}

/** Builds a match of the rule `postfix`. */
export function postfix(reader: Reader, phrase: Phrase, match: Match): Expression {
  const head = get(match);
  if (match.parts.length - 1 > LIMITS.chain) {
    throw new Fault(firstToken(phrase, match), messages.chainTooLong('fields and calls'));
  }
  let value = primary(reader, phrase, head);
  for (const part of match.parts) if (part !== head) value = suffixed(reader, phrase, part, value);
  return value;
}

function primary(reader: Reader, phrase: Phrase, match: Match): Expression {
  const token = firstToken(phrase, match);
  if (match.rule === 'name') {
    const header = token.kind === Kind.switch || token.kind === Kind.while;
    if (header && reader.version >= 5) throw new Fault(token, messages.missingBody(token.text));
    return identifier(token);
  }
  if (match.rule === 'literal') return literal(token);
  const { start } = token;
  const { end } = lastToken(phrase, match);
  return match.rule === 'tuple'
    ? { kind: 'Tuple', start, end, items: reader.items(phrase, match, 'expression', expression) }
    : { kind: 'Parenthesized', start, end, expression: single(reader, phrase, match) };
}

function suffixed(reader: Reader, phrase: Phrase, match: Match, value: Expression): Expression {
  const { start } = value;
  const last = lastToken(phrase, match);
  const { end } = last;
  if (match.rule === 'member') return { kind: 'Member', start, end, object: value, property: identifier(last) };
  const opener = firstToken(phrase, match);
  if (match.rule === 'history') {
    if (value.kind === 'History') reader.report({ start: opener.start, end }, messages.repeatedHistory());
    return { kind: 'History', start, end, series: value, offset: single(reader, phrase, match) };
  }
  if (value.kind !== 'Identifier' && value.kind !== 'Member') throw new Fault(opener, messages.notCallable());
  return {
    kind: 'Call',
    start,
    end,
    callee: value,
    typeArguments: typeArguments(phrase, match),
    arguments: reader.items(phrase, match, 'argument', argument),
  };
}

function single(reader: Reader, phrase: Phrase, brackets: Match): Expression {
  const [first, second] = reader.items(phrase, brackets, 'expression', expression);
  if (!first || second) throw new Fault(second ?? firstToken(phrase, brackets), messages.singleValue());
  return first;
}

function argument(reader: Reader, phrase: Phrase, match: Match): Argument {
  const first = firstToken(phrase, match);
  const value = expression(reader, phrase, get(match, 'expression'));
  const name = find(match, 'name') && identifier(first);
  return { kind: 'Argument', start: first.start, end: value.end, name, value };
}
