import type * as Syntax from '@pyne/parser';
import type {
  BuiltinConstant,
  BuiltinFunction,
  BuiltinOverload,
  BuiltinVariable,
  ConstantValue,
} from './builtins/model.ts';
import type { EnumType, EnumValue, ObjectField, ObjectType, Qualifier, Type } from './types.ts';

/** A script, or a library that it imports, with every name resolved and every expression typed. */
export interface Module {
  /** `user/name/version` for an imported library. */
  readonly id: string | undefined;
  readonly script: Syntax.Script;
  readonly lines: Syntax.LineMap;
  readonly body: Statement[];
  /** The call of `indicator`, `strategy` or `library`. */
  declaration: BuiltinCall | undefined;
  readonly globals: Map<string, Variable>;
  /** Functions and methods, with their overloads in source order. */
  readonly functions: Map<string, UserFunction[]>;
  readonly types: Map<string, ObjectType | EnumType>;
  /** By alias. A library that was not supplied is `undefined`. */
  readonly imports: Map<string, Module | undefined>;
}

export interface Variable {
  readonly name: string;
  readonly role: 'variable' | 'parameter' | 'counter';
  readonly module: Module;
  readonly global: boolean;
  readonly syntax: Syntax.Identifier;
  readonly type: Type;
  /** The strongest of all that assigns it or guards an assignment. */
  qualifier: Qualifier;
  /** Whether a later statement assigns it or, in v1 and v2, it is read before its declaration has run. */
  mutable: boolean;
  declaration: Declare | undefined;
  /** The variable of the same name, in an enclosing block, that this one hides. */
  hides?: Variable | undefined;
}

export interface UserFunction {
  readonly name: string;
  readonly module: Module;
  readonly syntax: Syntax.FunctionDeclaration;
  readonly parameters: readonly UserParameter[];
  /** One for each combination of argument types and qualifiers that it is called with. */
  readonly instances: Map<string, FunctionInstance>;
}

export interface UserParameter {
  readonly name: string;
  readonly type: Type | undefined;
  readonly qualifier: Qualifier | undefined;
  readonly default: Expression | undefined;
  readonly syntax: Syntax.Parameter;
}

/** The body of a user function, typed for one combination of arguments. */
export interface FunctionInstance {
  readonly function: UserFunction;
  readonly parameters: readonly Variable[];
  readonly body: Block;
  /** How many calls it makes once every user function is expanded. */
  readonly callSites: number;
  /** How deep blocks, expressions and calls nest once every user function is expanded. */
  readonly depth: number;
}

/** Its value is that of its last statement. */
export interface Block {
  readonly statements: readonly Statement[];
  readonly type: Type;
  readonly qualifier: Qualifier;
}

export type Statement = Declare | Unpack | Assign | AssignField | Evaluate | Once | Jump;

export interface Declare {
  readonly kind: 'declare';
  readonly syntax: Syntax.VariableDeclaration;
  readonly variable: Variable;
  readonly value: Expression;
}

export interface Unpack {
  readonly kind: 'unpack';
  readonly syntax: Syntax.TupleDeclaration;
  readonly variables: readonly Variable[];
  readonly value: Expression;
}

/** `x += y` is here as `x := x + y`. */
export interface Assign {
  readonly kind: 'assign';
  readonly syntax: Syntax.Assignment;
  readonly variable: Variable;
  readonly value: Expression;
}

/** In `o.f += y`, `value` is `o.f + y` and its left operand is `target` itself. */
export interface AssignField {
  readonly kind: 'assignField';
  readonly syntax: Syntax.Assignment;
  readonly target: FieldRead;
  readonly value: Expression;
}

export interface Evaluate {
  readonly kind: 'evaluate';
  readonly syntax: Syntax.Statement;
  readonly value: Expression;
}

export interface Once {
  readonly kind: 'once';
  readonly syntax: Syntax.Once;
  readonly condition: Expression | undefined;
  readonly body: Block;
}

export interface Jump {
  readonly kind: 'break' | 'continue';
  readonly syntax: Syntax.Break | Syntax.Continue;
}

interface Typed<Kind extends string, Node extends Syntax.Node = Syntax.Node> {
  readonly kind: Kind;
  readonly syntax: Node;
  readonly type: Type;
  readonly qualifier: Qualifier;
}

export type Expression =
  | Constant
  | Read
  | BuiltinRead
  | FieldRead
  | History
  | Convert
  | Unary
  | Binary
  | Conditional
  | Tuple
  | BuiltinCall
  | FunctionCall
  | Construct
  | Copy
  | Branching
  | For
  | ForIn
  | While
  | Invalid;

export interface Constant extends Typed<'constant'> {
  readonly value: ConstantValue | EnumValue;
  readonly builtin?: BuiltinConstant;
}

export interface Read extends Typed<'read', Syntax.Identifier | Syntax.Member> {
  readonly variable: Variable;
}

export interface BuiltinRead extends Typed<'builtin', Syntax.Identifier | Syntax.Member> {
  readonly builtin: BuiltinVariable;
}

/** A field of an object or of a `chart.point`. */
export interface FieldRead extends Typed<'field', Syntax.Member> {
  readonly object: Expression;
  readonly field: ObjectField;
}

export interface History extends Typed<'history', Syntax.History> {
  readonly series: Expression;
  readonly offset: Expression;
}

/** An implicit conversion: `na` to a type or, in old versions, between numbers, bools and named constants. */
export interface Convert extends Typed<'convert'> {
  readonly value: Expression;
}

export interface Unary extends Typed<'unary', Syntax.Unary> {
  readonly operator: Syntax.Unary['operator'];
  readonly operand: Expression;
}

export interface Binary extends Typed<'binary', Syntax.Binary | Syntax.Assignment> {
  readonly operator: Syntax.BinaryOperator;
  readonly left: Expression;
  readonly right: Expression;
}

export interface Conditional extends Typed<'conditional', Syntax.Conditional> {
  readonly condition: Expression;
  readonly whenTrue: Expression;
  readonly whenFalse: Expression;
}

export interface Tuple extends Typed<'tuple', Syntax.Tuple> {
  readonly items: readonly Expression[];
}

export interface BuiltinCall extends Typed<'builtinCall', Syntax.Call> {
  readonly builtin: BuiltinFunction;
  readonly overload: BuiltinOverload;
  /** The arguments that were written, in their order, by the parameter's `key`. */
  readonly arguments: ReadonlyMap<string, Expression>;
  /** The arguments of the `rest` parameter. */
  readonly rest: readonly Expression[];
}

export interface FunctionCall extends Typed<'functionCall', Syntax.Call> {
  readonly instance: FunctionInstance;
  /** One for each parameter, defaults included. */
  readonly arguments: readonly Expression[];
}

/** `Type.new(...)`. A field with neither an argument nor a default has no value here. */
export interface Construct extends Typed<'construct', Syntax.Call> {
  readonly type: ObjectType;
  readonly values: readonly (Expression | undefined)[];
}

export interface Copy extends Typed<'copy', Syntax.Call> {
  readonly type: ObjectType;
  readonly object: Expression;
}

/** `if` or `switch`. With a subject, each test is a value to compare it with. */
export interface Branching extends Typed<'branching', Syntax.If | Syntax.Switch> {
  readonly subject: Expression | undefined;
  readonly branches: readonly { readonly test: Expression | undefined; readonly body: Block }[];
}

export interface For extends Typed<'for', Syntax.For> {
  readonly counter: Variable;
  readonly from: Expression;
  readonly to: Expression;
  readonly step: Expression | undefined;
  readonly body: Block;
}

export interface ForIn extends Typed<'forIn', Syntax.ForIn> {
  readonly key: Variable | undefined;
  readonly item: Variable;
  readonly collection: Expression;
  readonly body: Block;
}

export interface While extends Typed<'while', Syntax.While> {
  readonly condition: Expression;
  readonly body: Block;
}

/** Stands for what has an error, or depends on something whose type is unknown. */
export interface Invalid extends Typed<'invalid'> {
  readonly parts: readonly Expression[];
}
