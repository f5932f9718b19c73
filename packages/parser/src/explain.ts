import type { Rule } from './generated/grammar.ts';
import { BORROWED, Fault, FORMS, messages } from './messages.ts';
import { BLOCK, CONTENTS, type Phrase } from './phrase.ts';
import { isCloser, isInfix, isName, isOpener, Kind, needsValue, type Token, tokenAt } from './token.ts';

/** The place where the grammar stopped matching a phrase. */
interface Failure {
  readonly source: readonly Token[];
  readonly phrase: Phrase;
  readonly rule: Rule;
  readonly index: number;
  /** The token that does not fit; of the kind `end` when the phrase stops too early. */
  readonly found: Token;
  readonly previous: Token;
  /** The word that makes the phrase the header of a block, if any. */
  readonly header: Token | undefined;
}

// These patterns read shapes: token.ts has the letters.
/** `float x` or `array<int> x`, then nothing or `:=`. */
const TYPED_NAME = /^q?[a-z][a-z.<>,[\]]*(?<!\.)[a-z](?:\{?$|~)/;
/** `var`, `varip`, `export` or a qualifier before a name, with no `=` yet. */
const MODIFIED_HEAD = /^(?:[XVP]|q[a-z])[^=(]*$/;
/** `export f(x)` or `method f(x)`. */
const FUNCTION_HEAD = /^(?:Xm?|m)[a-z]\(/;
/** `var [a, b] = f()` */
const MODIFIED_TUPLE = /^[VP]\[/;
/** Ends at the word that opens a block: `type`, `enum`, `else`, `once`, `if`, `for`, `switch` or `while`. */
const HEADER = /^(?:X?[ye](?=[a-z]\{?$)|E|o(?![=~]))|(?<=^|[=~])(?:[IF]|[sw](?![=~.]))/;
const isKeyword = ({ kind }: Token) => kind >= 'A' && kind <= 'Z';
const startsValue = (token: Token) => isName(token) || token.kind === Kind.literal || token.kind === Kind.not;
const endsValue = (token: Token) => isName(token) || token.kind === Kind.literal || isCloser(token);

/** Says, in a trader's words, why a phrase fails to match a rule at the token with the given index. */
export function explain(source: readonly Token[], phrase: Phrase, rule: Rule, at: number): Fault {
  const { tokens, shape } = phrase;
  if (tokens.length === 0) {
    const after = tokenAt(source, phrase.to);
    return new Fault(after.kind === Kind.comma ? after : tokenAt(source, phrase.from - 1), messages.extraComma());
  }
  const index = shape[at] === CONTENTS ? at - 1 : at;
  const header = rule === 'statement' || rule === 'elseHeader' ? HEADER.exec(shape) : null;
  const failure: Failure = {
    source,
    phrase,
    rule,
    index,
    found: tokenAt(tokens, index),
    previous: tokenAt(tokens, index - 1),
    header: header ? tokens[header.index + header[0].length - 1] : undefined,
  };
  return (
    otherLanguage(failure) ??
    indentation(failure) ??
    misusedKeyword(failure) ??
    missingPiece(failure) ??
    wrongForm(failure) ??
    misplacedToken(failure)
  );
}

function otherLanguage({ phrase, found, previous, header, index }: Failure): Fault | undefined {
  const { tokens } = phrase;
  for (const word of [tokenAt(tokens, 0), found]) {
    if (isName(word) && BORROWED.has(word.text)) return new Fault(word, messages.borrowed(word.text));
  }
  const pairs = [
    [previous, found],
    found.kind === Kind.end ? [tokenAt(tokens, index - 2), previous] : [found, tokenAt(tokens, index + 1)],
  ] as const;
  for (const [left, right] of pairs) {
    if (left.end !== right.start) continue;
    const text = left.text + right.text;
    const span = { start: left.start, end: right.end };
    if (BORROWED.has(text)) return new Fault(span, messages.borrowed(text));
    if (/^\d/.test(text) && isName(right)) return new Fault(span, messages.digitStartsName(text));
  }
  const last = tokenAt(tokens, tokens.length - 1);
  if (header && last.kind === Kind.colon && !phrase.shape.includes(Kind.question)) {
    return new Fault(last, messages.colonAfterHeader());
  }
  return undefined;
}

function indentation(failure: Failure): Fault | undefined {
  const { source, phrase, rule, index, found, previous, header } = failure;
  if (isListItem(rule)) return undefined;
  if (found.kind === Kind.end) {
    if (!endsValue(previous) && previous.kind !== Kind.else) return undefined;
    if (phrase.shape[index] === BLOCK) {
      if (header || rule === 'arm' || FUNCTION_HEAD.test(phrase.shape)) return undefined;
      const call =
        rule === 'statement' && /^n\(_?\)\{$/.test(phrase.shape) && tokenAt(source, phrase.from).indent === 0;
      return new Fault(tokenAt(source, phrase.to), call ? messages.missingArrow() : messages.unexpectedIndent());
    }
    const incompleteLoop = header?.kind === Kind.for && !/[ti]./.test(phrase.shape);
    return header && !incompleteLoop ? new Fault(header, messages.missingBody(header.text)) : undefined;
  }
  // `if a` and then `  b := 1` fails at `:=` or at `b`: either way, the wrapped line is the cause.
  const wrapped = index > 0 && found.indent > 0 && (endsValue(previous) || previous.kind === Kind.else);
  const afterElse = index === 2 && previous.indent > 0 && header?.kind === Kind.else;
  const first = wrapped ? found : afterElse ? previous : undefined;
  return first && new Fault(first, messages.joinedLine(first.indent));
}

function misusedKeyword({ phrase, found, index, rule }: Failure): Fault | undefined {
  const first = tokenAt(phrase.tokens, 0);
  const reserved = (token: Token) => isKeyword(token) || /^(?:and|or|not|true|false)$/.test(token.text);
  if (reserved(first) && phrase.shape[1] === Kind.equals) return new Fault(first, messages.reserved(first.text));
  if (reserved(found) && (phrase.shape[index + 1] === Kind.equals || rule === 'parameter')) {
    return new Fault(found, messages.reserved(found.text));
  }
  if (found.kind === Kind.else) return new Fault(found, messages.strayElse());
  const structure = found.kind === Kind.if || found.kind === Kind.for;
  return structure ? new Fault(found, messages.structureInExpression(found.text)) : undefined;
}

function missingPiece({ phrase, found, previous, index, header, rule }: Failure): Fault | undefined {
  if (previous.kind === Kind.dot) return new Fault(previous, messages.missingName(previous.text));
  if (isOpener(previous) && isCloser(found)) {
    const list = previous.kind === Kind.openSquare && !endsValue(tokenAt(phrase.tokens, index - 2));
    return new Fault({ start: previous.start, end: found.end }, list ? messages.emptyList() : messages.emptyBrackets());
  }
  if (rule === 'enumMember' || rule === 'name') return undefined;
  const bareHeader = header !== undefined && (previous.kind === Kind.if || previous.kind === Kind.while);
  if (needsValue(previous) || bareHeader) return new Fault(previous, messages.missingValueAfter(previous.text));
  const needsLeft = isInfix(found) || found.kind === Kind.equals || found.kind === Kind.reassign;
  return index === 0 && needsLeft ? new Fault(found, messages.missingValueBefore(found.text)) : undefined;
}

function wrongForm(failure: Failure): Fault | undefined {
  const form = formOf(failure);
  if (!form) return undefined;
  const { found, previous } = failure;
  return found.kind === Kind.end
    ? new Fault(previous, messages.malformed(undefined, form))
    : new Fault(found, messages.malformed(found.text, form));
}

function formOf({ phrase: { shape }, rule, header, found, index }: Failure): string | undefined {
  if (rule === 'parameter' || rule === 'field' || rule === 'enumMember' || rule === 'name') return FORMS[rule];
  if (rule === 'arm') return found.kind === Kind.equals ? undefined : FORMS.arm;
  if (rule === 'elseHeader' && index === 1) return FORMS.else;
  if (rule !== 'statement') return undefined;
  if (header) return header.kind === Kind.for ? FORMS.for : undefined;
  if (shape.startsWith(Kind.import)) return FORMS.import;
  if (MODIFIED_TUPLE.test(shape)) return FORMS.name;
  if (FUNCTION_HEAD.test(shape)) return FORMS.function;
  const lacksValue = TYPED_NAME.test(shape) && !shape.includes(Kind.equals);
  return lacksValue || MODIFIED_HEAD.test(shape.slice(0, index)) ? FORMS.declaration : undefined;
}

function misplacedToken({ phrase, rule, index, found, previous, header }: Failure): Fault {
  if (found.kind === Kind.arrow) return new Fault(found, messages.misplacedArrow());
  if (found.kind === Kind.reassign) return new Fault(found, messages.reassignInExpression(found.text));
  if (found.kind === Kind.equals) {
    const before = rule === 'statement' && !header ? phrase.shape.slice(0, index) : '';
    if (/^[^=~]*\.[a-z]$/.test(before)) return new Fault(found, messages.declaredField());
    return new Fault(found, /^[^=~]+$/.test(before) ? messages.badTarget('=') : messages.equalsInExpression());
  }
  if (endsValue(previous) && startsValue(found)) {
    return new Fault(found, messages.missingOperator(previous.text, found.text, isListItem(rule)));
  }
  return found.kind === Kind.end
    ? new Fault(previous, messages.malformed(undefined, ''))
    : new Fault(found, messages.malformed(found.text, ''));
}

const isListItem = (rule: Rule) =>
  rule === 'argument' || rule === 'expression' || rule === 'parameter' || rule === 'name';
