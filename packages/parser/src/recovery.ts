import type { LogicalLine } from './layout.ts';
import { BORROWED } from './messages.ts';
import { identifier } from './names.ts';
import type { Reader } from './reader.ts';
import { indentedBlock } from './statements.ts';
import { arms, elseBranch, elseFollows } from './structures.ts';
import type { Block, Identifier, Statement } from './syntax.ts';
import { isName, isOpener, Kind, type Token, tokenAt } from './token.ts';

// These patterns read a line as the kinds of its tokens: token.ts has the letters.
const IF_OR_ELSE = /[IE]/;
const TYPE_OR_ENUM = /^X?[ye]/;
const SWITCH = /(?:^|[=~^])s/;
const IF_ELSE_OR_FOR = /^[IEF]/;
/** Ends at the name of a type or an enum, a function, a variable that lacks its `=`, or an import. */
const NAMED_HEAD =
  /^X?[ye][a-z](?![a-z=])|^X?m?[a-z](?=\(.*\^)|^[VP]?[nq][a-z.<>,[\]]*(?<!\.)[a-z](?=~|$)|^[VP][a-z](?=~|$)|^p.*a[a-z]$/;

/** Adds a statement with an error to `body`: the rest of its line from the token `from`, and the lines under it. */
export function recover(reader: Reader, line: LogicalLine, from: number, body: Statement[]): void {
  const tokens = reader.tokens.slice(from, line.to);
  const shape = tokens.map((token) => token.kind).join('');
  reader.position = reader.line.to;
  const under = reader.line === line && reader.hasLineUnder(line.level) ? linesUnder(reader, shape) : undefined;
  // Its `else` branches are read for their own errors, and not blamed for lacking an `if`.
  if (IF_OR_ELSE.test(shape)) while (elseFollows(reader, line.level)) elseBranch(reader);
  body.push({
    kind: 'InvalidStatement',
    start: reader.token(from).start,
    end: reader.end,
    declares: declaredNames(tokens, shape, from),
    body: under,
  });
}

function linesUnder(reader: Reader, shape: string): Block | undefined {
  const { level } = reader.line;
  try {
    if (TYPE_OR_ENUM.test(shape)) reader.skipLinesUnder(level);
    else if (SWITCH.test(shape)) arms(reader);
    else return indentedBlock(reader);
  } catch (error) {
    reader.caught(error);
  }
  return undefined;
}

/** Guesses the names that a broken line declares. `offset` is the index of its first token in the script. */
function declaredNames(tokens: readonly Token[], shape: string, offset: number): Identifier[] {
  if (BORROWED.has(tokenAt(tokens, 0).text)) return [];
  const head = NAMED_HEAD.exec(shape);
  if (head) return [identifier(tokenAt(tokens, head[0].length - 1))];
  const names: Token[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const token = tokenAt(tokens, index);
    if (token.kind === Kind.arrow || (index === 0 && IF_ELSE_OR_FOR.test(shape))) break;
    if (token.kind === Kind.equals && isName(tokenAt(tokens, index - 1)) && shape[index - 2] !== Kind.dot) {
      names.push(tokenAt(tokens, index - 1));
    } else if (isOpener(token)) {
      if (token.partner < 0) break;
      const closer = token.partner - offset;
      if (token.kind === Kind.openSquare && shape[closer + 1] === Kind.equals && !isName(tokenAt(tokens, index - 1))) {
        for (const inner of tokens.slice(index, closer)) if (isName(inner)) names.push(inner);
      }
      index = closer;
    }
  }
  return names.map(identifier);
}
