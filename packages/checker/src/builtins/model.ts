import type { Version } from '@pyne/parser';
import type { PlainKind, Qualifier } from '../types.ts';

/** The type of a parameter or result of a built-in. */
export type Pattern =
  | { readonly kind: Exclude<PlainKind, 'na' | 'unknown'> }
  | { readonly kind: 'handle' | 'choice'; readonly name: string }
  | { readonly kind: 'array' | 'matrix'; readonly element: Pattern }
  | { readonly kind: 'map'; readonly key: Pattern; readonly value: Pattern }
  | { readonly kind: 'tuple'; readonly items: readonly Pattern[] }
  /** `[a, b, ...]`, the `options` of an input. */
  | { readonly kind: 'list'; readonly element: Pattern }
  /** Any one of several types; for parameters only. */
  | { readonly kind: 'union'; readonly options: readonly Pattern[] }
  /** Any value; each argument may have a type of its own. */
  | { readonly kind: 'any' }
  /**
   * One type throughout the call, taken from the type arguments or else the arguments (int and float give float).
   * `N` is int or float. `E` is the expression of a request, which may be a tuple.
   */
  | { readonly kind: 'variable'; readonly name: TypeVariable };

export type TypeVariable = 'T' | 'K' | 'V' | 'N' | 'E';

/** A constant's value at run time. A colour is 0xRRGGBBAA, a `display` is a bit mask, and `null` is na. */
export type ConstantValue = number | string | boolean | null;

export interface BuiltinParameter {
  /** Its name in the script's version. */
  readonly name: string;
  /** Its name in the newest version that has it. Implementations and the converter go by this one. */
  readonly key: string;
  readonly type: Pattern;
  /** The strongest qualifier that it accepts. */
  readonly qualifier: Qualifier;
  readonly required: boolean;
  /** Absent where there is none or it depends on the context. `text` is Pine source. */
  readonly default?: { readonly text: string; readonly value: ConstantValue };
  /** Takes all the remaining positional arguments. */
  readonly rest: boolean;
  /** The prefix shared by the constants that it takes, such as `plot.style_`, by their newest names. */
  readonly constants?: string;
}

export interface BuiltinOverload {
  /** The type variables that a call spells out, as in `map.new<K, V>()`. */
  readonly typeParameters: readonly TypeVariable[];
  readonly parameters: readonly BuiltinParameter[];
  /** The parameters that later versions added. A script cannot pass them, and their defaults say how it behaves. */
  readonly laterParameters: readonly BuiltinParameter[];
  readonly returns: Pattern;
  /** The result has this qualifier or the strongest among the arguments, whichever is stronger. */
  readonly qualifier: Qualifier;
}

interface Declared {
  /** Its name in the script's version, such as `sma`. */
  readonly name: string;
  /** Its name in the newest version that has it, such as `ta.sma`. */
  readonly key: string;
  /** The first and last versions that have it, under whatever name. */
  readonly since: Version;
  readonly until: Version;
  readonly doc: string;
}

export interface BuiltinFunction extends Declared {
  readonly kind: 'function';
  /** The first that fits is chosen. */
  readonly overloads: readonly BuiltinOverload[];
  /** It may not be called in a local block or a function. */
  readonly globalOnly: boolean;
  /** Its result depends on its calls on earlier bars. */
  readonly usesHistory: boolean;
}

export interface BuiltinVariable extends Declared {
  readonly kind: 'variable';
  readonly type: Pattern;
  readonly qualifier: Qualifier;
}

export interface BuiltinConstant extends Declared {
  readonly kind: 'constant';
  readonly type: Pattern;
  readonly value: ConstantValue;
}

export type BuiltinValue = BuiltinVariable | BuiltinConstant;
export type Builtin = BuiltinFunction | BuiltinValue;

/** The built-ins as one version of Pine sees them. */
export interface Builtins {
  function(name: string): BuiltinFunction | undefined;
  /** A variable or a constant. The literals `na`, `true` and `false` are not among them. */
  value(name: string): BuiltinValue | undefined;
  /** Whether any name starts with `prefix.`, as with `ta` or `strategy.risk`. */
  isNamespace(prefix: string): boolean;
  all(): readonly Builtin[];
}
