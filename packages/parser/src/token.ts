import type { Span } from './syntax.ts';

/** The character that stands for each class of token in a shape. The last section of pine.ohm mirrors it. */
export const Kind = {
  name: 'n',
  literal: '1',
  libraryPath: '/',
  operator: '*',
  sign: '+',
  not: '!',
  question: '?',
  colon: ':',
  equals: '=',
  reassign: '~',
  arrow: '^',
  dot: '.',
  comma: ',',
  openParen: '(',
  closeParen: ')',
  openSquare: '[',
  closeSquare: ']',
  openType: '<',
  closeType: '>',
  qualifier: 'q',
  as: 'a',
  break: 'B',
  by: 'b',
  continue: 'C',
  else: 'E',
  enum: 'e',
  export: 'X',
  for: 'F',
  if: 'I',
  import: 'p',
  in: 'i',
  method: 'm',
  once: 'o',
  switch: 's',
  to: 't',
  type: 'y',
  var: 'V',
  varip: 'P',
  while: 'w',
  /** Text that is no token of Pine. */
  invalid: '#',
  /** Stands after the last token. */
  end: '$',
} as const;

export type Kind = (typeof Kind)[keyof typeof Kind];

export interface Token extends Span {
  kind: Kind;
  readonly text: string;
  /** The columns before it if it is the first token of its line, else -1. */
  readonly indent: number;
  /** The index of the bracket that pairs with this one, else -1. */
  partner: number;
}

const END: Token = { kind: Kind.end, text: '', start: 0, end: 0, indent: -1, partner: -1 };

/** The token at an index, or one of the kind `end` outside the list. */
export const tokenAt = (tokens: readonly Token[], index: number): Token => (index < 0 ? END : (tokens[index] ?? END));

export const isOpener = ({ kind }: Token): boolean => kind === Kind.openParen || kind === Kind.openSquare;

export const isCloser = ({ kind }: Token): boolean => kind === Kind.closeParen || kind === Kind.closeSquare;

/** Whether the token can be a name: the words that always are keywords have capital kinds. */
export const isName = ({ kind }: Token): boolean => kind >= 'a' && kind <= 'z';

/** Whether the token needs a value on both sides. */
export const isInfix = ({ kind }: Token): boolean =>
  kind === Kind.operator || kind === Kind.question || kind === Kind.colon;

/** Whether a value has to follow the token. */
export const needsValue = (token: Token): boolean =>
  isInfix(token) ||
  token.kind === Kind.sign ||
  token.kind === Kind.not ||
  token.kind === Kind.equals ||
  token.kind === Kind.reassign;
