import { block, eachLineUnder, nested } from './blocks.ts';
import { enumDeclaration, importStatement, isExported, parameter, typeDeclaration } from './declarations.ts';
import { optionalExpression, postfix } from './expressions.ts';
import { find, get, type Match } from './match.ts';
import { Fault, messages } from './messages.ts';
import { declaredName, typedName } from './names.ts';
import type { Phrase } from './phrase.ts';
import { firstToken, type Reader } from './reader.ts';
import { recover } from './recovery.ts';
import { value } from './structures.ts';
import type {
  Assignment,
  AssignmentOperator,
  Block,
  FunctionDeclaration,
  Statement,
  VariableDeclaration,
} from './syntax.ts';

/** Reads the statements of the lines indented under `level`. */
function statementsUnder(reader: Reader, level: number): Statement[] {
  const body: Statement[] = [];
  eachLineUnder(reader, level, () => restOfLine(reader, body));
  return body;
}

export function indentedBlock(reader: Reader): Block {
  return nested(reader, () => block(statementsUnder(reader, reader.line.level), false));
}

/** Reads what follows `=>`: the rest of its line, or else a block. */
export function arrowBody(reader: Reader): Block {
  if (!reader.atLineEnd) return nested(reader, () => block(restOfLine(reader, []), true));
  if (reader.hasLineUnder(reader.line.level)) return indentedBlock(reader);
  throw new Fault(reader.token(reader.position - 1), messages.missingBody('=>'));
}

export function restOfLine(reader: Reader, body: Statement[]): Statement[] {
  const { line } = reader;
  do {
    const from = reader.position;
    try {
      const phrase = reader.takePhrase();
      body.push(statement(reader, phrase, get(reader.match('statement', phrase))));
    } catch (error) {
      reader.caught(error);
      recover(reader, line, from, body);
    }
  } while (!reader.atLineEnd);
  return body;
}

function statement(reader: Reader, phrase: Phrase, match: Match): Statement {
  const { start, end } = firstToken(phrase, match);
  switch (match.rule) {
    case 'declaration':
      return declaration(reader, phrase, match);
    case 'assignment':
      return assignment(reader, phrase, match);
    case 'tupleDeclaration': {
      const names = reader.items(phrase, get(match, 'names'), 'name', declaredName);
      const initial = value(reader, phrase, get(match, 'value'));
      if (initial.kind === 'Tuple') reader.report(initial, messages.tupleFromTuple());
      return { kind: 'TupleDeclaration', start, end: initial.end, names, value: initial };
    }
    case 'functionHeader':
      return functionDeclaration(reader, phrase, match);
    case 'typeHeader':
      return typeDeclaration(reader, phrase, match);
    case 'enumHeader':
      return enumDeclaration(reader, phrase, match);
    case 'importStatement':
      return importStatement(reader, phrase, match);
    case 'onceHeader': {
      const condition = optionalExpression(reader, phrase, match);
      const body = indentedBlock(reader);
      return { kind: 'Once', start, end: body.end, condition, body };
    }
    case 'break':
      return { kind: 'Break', start, end };
    case 'continue':
      return { kind: 'Continue', start, end };
    default: {
      const expression = value(reader, phrase, match);
      return { kind: 'ExpressionStatement', start, end: expression.end, expression };
    }
  }
}

function declaration(reader: Reader, phrase: Phrase, match: Match): VariableDeclaration {
  const { qualifier, type, name } = typedName(phrase, match);
  const mode = find(match, 'mode');
  if (qualifier && !type && reader.version >= 5) {
    reader.report(firstToken(phrase, get(match, 'typedName')), messages.qualifierWithoutType(qualifier));
  }
  const initial = value(reader, phrase, get(match, 'value'));
  return {
    kind: 'VariableDeclaration',
    start: firstToken(phrase, match).start,
    end: initial.end,
    exported: isExported(match),
    mode: mode && (find(mode, 'var') ? 'var' : 'varip'),
    qualifier,
    type,
    name: declaredName(reader, phrase, name),
    value: initial,
  };
}

function assignment(reader: Reader, phrase: Phrase, match: Match): Assignment {
  const target = postfix(reader, phrase, get(match, 'postfix'));
  const operator = firstToken(phrase, get(match, 'reassign')).text as AssignmentOperator;
  if (target.kind === 'Tuple') throw new Fault(target, messages.tupleReassigned());
  if (target.kind !== 'Identifier' && target.kind !== 'Member') throw new Fault(target, messages.badTarget(operator));
  const assigned = value(reader, phrase, get(match, 'value'));
  return { kind: 'Assignment', start: target.start, end: assigned.end, operator, target, value: assigned };
}

function functionDeclaration(reader: Reader, phrase: Phrase, match: Match): FunctionDeclaration {
  const name = declaredName(reader, phrase, get(match, 'name'));
  const parameters = reader.items(phrase, get(match, 'parameters'), 'parameter', parameter);
  const body = arrowBody(reader);
  return {
    kind: 'FunctionDeclaration',
    start: firstToken(phrase, match).start,
    end: body.end,
    exported: isExported(match),
    method: find(match, 'method') !== undefined,
    name,
    parameters,
    body,
  };
}
