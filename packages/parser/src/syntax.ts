/** A range of the source in UTF-16 code units; `end` is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export type Version = 1 | 2 | 3 | 4 | 5 | 6;

export interface Script extends Span {
  readonly kind: 'Script';
  /** From the `//@version` comment; 1 without one. */
  readonly version: Version;
  readonly versionComment: Comment | undefined;
  readonly body: readonly Statement[];
  /** Every comment, in source order. */
  readonly comments: readonly Comment[];
}

export interface Comment extends Span {
  readonly kind: 'Comment';
  /** As written, with the leading `//`. */
  readonly text: string;
}

/** An indented body, or the statements after `=>` on the same line. */
export interface Block extends Span {
  readonly kind: 'Block';
  readonly inline: boolean;
  readonly body: readonly Statement[];
}

export type Qualifier = 'const' | 'input' | 'simple' | 'series';

/** `float`, `chart.point`, `lib.Zone`, `map<string, int>`; `float[]` is `array` with `brackets`. */
export interface TypeName extends Span {
  readonly kind: 'TypeName';
  readonly path: readonly Identifier[];
  readonly arguments: readonly TypeName[];
  /** Written as `T[]`: `path` is empty and `arguments` holds `T`. */
  readonly brackets: boolean;
}

/** Statements joined by commas are separate, neighbouring entries of their body. */
export type Statement =
  | VariableDeclaration
  | TupleDeclaration
  | Assignment
  | ExpressionStatement
  | FunctionDeclaration
  | TypeDeclaration
  | EnumDeclaration
  | Import
  | Once
  | Break
  | Continue
  | InvalidStatement;

export interface VariableDeclaration extends Span {
  readonly kind: 'VariableDeclaration';
  readonly exported: boolean;
  readonly mode: 'var' | 'varip' | undefined;
  readonly qualifier: Qualifier | undefined;
  readonly type: TypeName | undefined;
  readonly name: Identifier;
  readonly value: Expression;
}

export interface TupleDeclaration extends Span {
  readonly kind: 'TupleDeclaration';
  readonly names: readonly Identifier[];
  readonly value: Expression;
}

export type AssignmentOperator = ':=' | '+=' | '-=' | '*=' | '/=' | '%=';

export interface Assignment extends Span {
  readonly kind: 'Assignment';
  readonly operator: AssignmentOperator;
  readonly target: Identifier | Member;
  readonly value: Expression;
}

export interface ExpressionStatement extends Span {
  readonly kind: 'ExpressionStatement';
  readonly expression: Expression;
}

export interface FunctionDeclaration extends Span {
  readonly kind: 'FunctionDeclaration';
  readonly exported: boolean;
  readonly method: boolean;
  readonly name: Identifier;
  readonly parameters: readonly Parameter[];
  readonly body: Block;
}

export interface Parameter extends Span {
  readonly kind: 'Parameter';
  readonly qualifier: Qualifier | undefined;
  readonly type: TypeName | undefined;
  readonly name: Identifier;
  readonly default: Expression | undefined;
}

export interface TypeDeclaration extends Span {
  readonly kind: 'TypeDeclaration';
  readonly exported: boolean;
  readonly name: Identifier;
  readonly fields: readonly Field[];
}

export interface Field extends Span {
  readonly kind: 'Field';
  readonly varip: boolean;
  readonly qualifier: Qualifier | undefined;
  readonly type: TypeName;
  readonly name: Identifier;
  readonly default: Expression | undefined;
}

export interface EnumDeclaration extends Span {
  readonly kind: 'EnumDeclaration';
  readonly exported: boolean;
  readonly name: Identifier;
  readonly members: readonly EnumMember[];
}

export interface EnumMember extends Span {
  readonly kind: 'EnumMember';
  readonly name: Identifier;
  readonly title: StringLiteral | undefined;
}

/** `import namespace/name/version as alias` */
export interface Import extends Span {
  readonly kind: 'Import';
  readonly namespace: string;
  readonly name: string;
  readonly version: number;
  readonly alias: Identifier | undefined;
}

export interface Once extends Span {
  readonly kind: 'Once';
  readonly condition: Expression | undefined;
  readonly body: Block;
}

export interface Break extends Span {
  readonly kind: 'Break';
}

export interface Continue extends Span {
  readonly kind: 'Continue';
}

/** A statement with a syntax error. */
export interface InvalidStatement extends Span {
  readonly kind: 'InvalidStatement';
  /** The names that it seems to declare, so that their uses cause no further errors. */
  readonly declares: readonly Identifier[];
  /** The statements indented under it, if any. */
  readonly body: Block | undefined;
}

export type Expression =
  | Identifier
  | NumberLiteral
  | StringLiteral
  | BoolLiteral
  | ColorLiteral
  | Member
  | Call
  | History
  | Unary
  | Binary
  | Conditional
  | Parenthesized
  | Tuple
  | Structure;

/** Stands only as a whole statement, or as the whole value of a declaration or assignment. */
export type Structure = If | Switch | For | ForIn | While;

/** Any name, `na` included. */
export interface Identifier extends Span {
  readonly kind: 'Identifier';
  readonly name: string;
}

export interface NumberLiteral extends Span {
  readonly kind: 'NumberLiteral';
  readonly type: 'int' | 'float';
  readonly value: number;
}

export interface StringLiteral extends Span {
  readonly kind: 'StringLiteral';
  readonly value: string;
}

export interface BoolLiteral extends Span {
  readonly kind: 'BoolLiteral';
  readonly value: boolean;
}

export interface ColorLiteral extends Span {
  readonly kind: 'ColorLiteral';
  /** 0xRRGGBBAA, unsigned; `AA` is opacity and 0xFF when not written. */
  readonly value: number;
}

export interface Member extends Span {
  readonly kind: 'Member';
  readonly object: Expression;
  readonly property: Identifier;
}

export interface Call extends Span {
  readonly kind: 'Call';
  readonly callee: Identifier | Member;
  readonly typeArguments: readonly TypeName[];
  readonly arguments: readonly Argument[];
}

export interface Argument extends Span {
  readonly kind: 'Argument';
  readonly name: Identifier | undefined;
  readonly value: Expression;
}

/** `series[offset]` */
export interface History extends Span {
  readonly kind: 'History';
  readonly series: Expression;
  readonly offset: Expression;
}

export interface Unary extends Span {
  readonly kind: 'Unary';
  readonly operator: '+' | '-' | 'not';
  readonly operand: Expression;
}

export type ArithmeticOperator = '+' | '-' | '*' | '/' | '%';
export type ComparisonOperator = '<' | '<=' | '>' | '>=' | '==' | '!=';
export type BinaryOperator = ArithmeticOperator | ComparisonOperator | 'and' | 'or';

export interface Binary extends Span {
  readonly kind: 'Binary';
  readonly operator: BinaryOperator;
  readonly left: Expression;
  readonly right: Expression;
}

/** `condition ? whenTrue : whenFalse` */
export interface Conditional extends Span {
  readonly kind: 'Conditional';
  readonly condition: Expression;
  readonly whenTrue: Expression;
  readonly whenFalse: Expression;
}

export interface Parenthesized extends Span {
  readonly kind: 'Parenthesized';
  readonly expression: Expression;
}

/** `[a, b]`: a tuple, or the `options` of an input. */
export interface Tuple extends Span {
  readonly kind: 'Tuple';
  readonly items: readonly Expression[];
}

/** One `if`, `else if` or `else` with its body, or one arm of a `switch`. The fallback has no `test`. */
export interface Branch extends Span {
  readonly kind: 'Branch';
  readonly test: Expression | undefined;
  readonly body: Block;
}

export interface If extends Span {
  readonly kind: 'If';
  readonly branches: readonly Branch[];
}

export interface Switch extends Span {
  readonly kind: 'Switch';
  readonly subject: Expression | undefined;
  readonly branches: readonly Branch[];
}

export interface For extends Span {
  readonly kind: 'For';
  readonly counterType: TypeName | undefined;
  readonly counter: Identifier;
  readonly from: Expression;
  readonly to: Expression;
  readonly step: Expression | undefined;
  readonly body: Block;
}

/** `for item in c`, or `for [key, item] in c`. */
export interface ForIn extends Span {
  readonly kind: 'ForIn';
  readonly key: Identifier | undefined;
  readonly item: Identifier;
  readonly collection: Expression;
  readonly body: Block;
}

export interface While extends Span {
  readonly kind: 'While';
  readonly condition: Expression;
  readonly body: Block;
}

export type Node =
  Script | Block | Statement | Expression | TypeName | Parameter | Field | EnumMember | Argument | Branch;
