import type { Diagnostic } from './diagnostic.ts';
import { LIMITS } from './limits.ts';
import type { Span } from './syntax.ts';

/** The code of every syntax error. */
export const SYNTAX_ERROR = 'E001';

/** A syntax error. Thrown, it abandons the statement being read. It is no `Error`, as it needs no stack trace. */
export class Fault {
  readonly diagnostic: Diagnostic;

  constructor({ start, end }: Span, message: string) {
    this.diagnostic = { code: SYNTAX_ERROR, severity: 'error', message, start, end };
  }
}

function quote(text: string): string {
  const short = /^.{0,40}/u.exec(text)?.[0] ?? '';
  return `\`${short}${short.length < text.length ? '...' : ''}\``;
}

const count = (limit: number) => String(limit).replace(/\B(?=(\d{3})+$)/g, ',');
const closerOf = (opener: string) => quote(opener === '(' ? ')' : ']');
const codePoint = (text: string) => `U+${(text.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;

const WRAPPING = 'To continue a statement, indent the next line by a number of spaces that is not a multiple of four.';
const NO_BRACES = 'Pine has no braces: indent a block by four spaces.';
const STRAIGHT_QUOTES = 'Put text between straight quotes, " or \'.';

const FOREIGN_ADVICE = new Map([
  [';', 'Put each statement on a line of its own, with no semicolon.'],
  ['{', NO_BRACES],
  ['}', NO_BRACES],
  ['&&', 'Write `and`.'],
  ['&', 'Write `and`.'],
  ['||', 'Write `or`.'],
  ['|', 'Write `or`.'],
  ['!', 'Write `not`.'],
  ['^', 'For a power, use `math.pow()`.'],
  ['#', 'A comment starts with `//`.'],
  ['\\', WRAPPING],
  ...[...'“”‘’'].map((mark) => [mark, STRAIGHT_QUOTES] as const),
  ...[...'–—−'].map((dash) => [dash, 'For a minus, write `-`.'] as const),
]);

/** What stands in Pine for words and operators of other languages. */
export const BORROWED: ReadonlyMap<string, string> = new Map([
  ['return', 'A function gives the value of its last line.'],
  ['elif', 'Write `else if`.'],
  ['elseif', 'Write `else if`.'],
  ['then', 'Put the body on the next line, indented by four spaces.'],
  ['def', 'Declare a function as `name(a, b) =>`.'],
  ['function', 'Declare a function as `name(a, b) =>`.'],
  ['/*', 'Start each line of a comment with `//`.'],
  ['**', 'For a power, use `math.pow()`.'],
  ['++', 'Write `+= 1`.'],
  ['--', 'Write `-= 1`.'],
  ['<>', 'Write `!=`.'],
  ['===', 'Write `==`.'],
  ['!==', 'Write `!=`.'],
  ['=<', 'Write `<=`.'],
  ['->', 'Write `=>`.'],
]);

/** How each construct is written, for an error that has no more particular cause. */
export const FORMS = {
  for: 'A loop is written `for i = 0 to 10`, with an optional `by 2`, or `for item in items`.',
  import: 'An import is written `import user/library/1`, with an optional `as name`.',
  declaration: 'A variable is declared with its first value, as in `float total = 0.0`.',
  parameter: 'A parameter is a name, with an optional type and default, as in `int length = 14`.',
  field: 'A field is a type and a name, with an optional default, as in `float price = 0.0`.',
  enumMember: 'A member of an enum is a name, with an optional title, as in `fast = "Fast"`.',
  arm: 'A case of a `switch` is written `condition => result`, and the default one `=> result`.',
  name: 'A tuple is declared with plain names, as in `[a, b] = f()`.',
  function: 'A function is declared as `name(a, b) =>`, followed by its body.',
  else: 'The body of an `else` goes on the next line, indented by four more spaces.',
} as const;

/** Every message of the parser. */
export const messages = {
  unknownVersion: (version: string) =>
    `${version ? `There is no Pine version ${quote(version)}` : 'The version number is missing'}. Use 1 to 6, as in \`//@version=6\`.`,

  foreignText: (text: string) => {
    if (/^[\p{C}\p{Z}]/u.test(text)) return `There is an invisible character (${codePoint(text)}) here. Delete it.`;
    if (text === '`')
      return 'Pine has no backticks. Remove the ``` lines around a pasted script, and put text between straight quotes.';
    const advice = FOREIGN_ADVICE.get(text) ?? (/^\p{L}/u.test(text) ? 'Names take only a-z, A-Z, 0-9 and `_`.' : '');
    return `${quote(text)} cannot be used outside a string or a comment. ${advice}`.trimEnd();
  },
  borrowed: (text: string) => `Pine has no ${quote(text)}. ${BORROWED.get(text)}`,
  noBreakSpace: () => 'This line has a no-break space (U+00A0), as pasted text often does. Use ordinary spaces.',
  unclosedString: (mark: string) => `This string is never closed: add ${mark} at its end.`,
  badColor: (text: string) => `${quote(text)} is not a color. Write #RRGGBB or #RRGGBBAA in hexadecimal digits.`,
  digitStartsName: (text: string) => `${quote(text)} is neither a number nor a name: a name cannot start with a digit.`,

  unclosed: (opener: string) => `This ${quote(opener)} is never closed: a ${closerOf(opener)} is missing.`,
  unopened: (closer: string) => `This ${quote(closer)} has no opening bracket.`,
  wrongCloser: (opener: string) => `The ${quote(opener)} before this must be closed with ${closerOf(opener)}.`,

  wrapAfter: (text: string) => `The line ends after ${quote(text)}, where a value is needed. ${WRAPPING}`,
  wrapBefore: (text: string) => `A statement cannot start with ${quote(text)}. ${WRAPPING}`,
  unexpectedIndent: () =>
    'This line is indented, but the line above opens no block. Remove the indentation or, to continue that line, indent by a number of spaces that is not a multiple of four.',
  overIndented: (columns: number) =>
    `This line is indented too far. ${columns ? `Indent it by ${columns} spaces` : 'Remove its indentation'}.`,
  joinedLine: (columns: number) =>
    `This line is indented by ${columns} ${columns === 1 ? 'space' : 'spaces'}, so it is read as part of the line above. Indent a statement by a multiple of four spaces, or by tabs.`,
  missingBody: (text: string) => `${quote(text)} needs a body on the next line, indented by four more spaces.`,
  colonAfterHeader: () => 'Remove this `:`. A block is marked by its indentation alone.',
  strayElse: () => 'This `else` has no `if`. It must follow the body of one, indented like the line of that `if`.',
  loopPair: () => 'A loop takes two names in brackets, as in `for [index, item] in items`.',
  defaultNotLast: () => 'The default case of a `switch` must be its last one.',
  structureInExpression: (word: string) =>
    `${quote(word)} must start a line or follow \`=\` or \`:=\`. To choose a value within a line, write \`condition ? a : b\`.`,

  missingValueAfter: (text: string) => `A value is missing after ${quote(text)}.`,
  missingValueBefore: (text: string) => `A value is missing before ${quote(text)}.`,
  missingName: (text: string) => `A name is missing after ${quote(text)}.`,
  missingOperator: (left: string, right: string, inList: boolean) =>
    `${inList ? 'A comma or an operator' : 'An operator or a line break'} is missing between ${quote(left)} and ${quote(right)}.`,
  missingColon: () => 'This `?` has no `:`. Write `condition ? a : b`.',
  missingQuestion: () => 'This `:` has no `?` before it. Write `condition ? a : b`.',
  extraComma: () => 'There is nothing on one side of this comma. Remove it, or add what is missing.',
  singleValue: () => 'Only one value can stand in these brackets.',
  emptyBrackets: () => 'These brackets need a value between them.',
  emptyList: () => 'Pine has no `[]` for an empty array. Write `array.new<float>()`.',
  missingArrow: () =>
    'This line is indented, but the line above opens no block. Remove the indentation or, if that line declares a function, end it with `=>`.',
  equalsInExpression: () => '`=` gives a name its value and cannot stand here. To compare, write `==`.',
  reassignInExpression: (text: string) => `${quote(text)} must follow a variable at the start of a statement.`,
  declaredField: () => 'A name with a dot cannot be declared. To change a field of an object, write `:=`.',
  badTarget: (text: string) => `Only a variable or a field can stand before ${quote(text)}.`,
  tupleReassigned: () => 'A tuple can only be declared, with `=`. Declare new names, then assign each with `:=`.',
  tupleFromTuple: () => 'A tuple takes its values from a function or a structure. Declare these variables one by one.',
  qualifierWithoutType: (word: string) => `${quote(word)} needs a type after it, as in \`${word} float\`.`,
  misplacedArrow: () => '`=>` must follow the head of a function, as in `f(x) =>`, or a case of a `switch`.',
  notCallable: () => 'Only a function can be called. Is an operator missing before this `(`?',
  repeatedHistory: () => '`[]` cannot follow `[]`. Add the offsets, or use parentheses, as in `(x[1])[2]`.',
  reserved: (word: string) => `${quote(word)} is a reserved word and cannot be used as a name.`,
  malformed: (text: string | undefined, form: string) =>
    `${text === undefined ? 'This is incomplete' : `${quote(text)} cannot stand here`}. ${form}`.trimEnd(),

  sourceTooLong: () => `The script is longer than the limit of ${LIMITS.sourceLength / 1024 / 1024} MB.`,
  tooNested: (what: 'Brackets' | 'Blocks') => `${what} are nested deeper here than the limit of ${LIMITS.nesting}.`,
  chainTooLong: (what: 'operators' | '`?:`' | '`else if`' | 'fields and calls') =>
    `This chain of ${what} is longer than the limit of ${count(LIMITS.chain)}. Split it into several statements.`,
  treeTooDeep: () =>
    `This statement is nested deeper than the limit of ${count(LIMITS.treeDepth)} levels. Split it into several.`,
  expressionTooLong: () =>
    `This expression is longer than the limit of ${count(LIMITS.expressionTokens)} tokens. Split it into several.`,
} as const;
