export interface Message<Arguments extends unknown[] = never> {
  readonly code: string;
  /** For the reference page. */
  readonly explanation: string;
  readonly text: (...values: Arguments) => string;
}

const message = <Arguments extends unknown[]>(
  code: string,
  explanation: string,
  text: (...values: Arguments) => string,
): Message<Arguments> => ({ code, explanation, text });

const hint = (suggestion: string | undefined): string => (suggestion ? ` Did you mean "${suggestion}"?` : '');

/** Every error of the checker. A code keeps its meaning for good. */
export const messages = {
  unknownName: message(
    'E101',
    'A name is used that is neither built in nor declared above its use in an enclosing block.',
    (name: string, suggestion?: string) => `"${name}" is not defined.${hint(suggestion)}`,
  ),
  unknownFunction: message(
    'E102',
    'A function is called that is neither built in nor declared above the call. Pine has no recursion.',
    (name: string, suggestion?: string) => `There is no function "${name}".${hint(suggestion)}`,
  ),
  unknownType: message(
    'E103',
    'A type is named that is neither built in, declared nor exported by an imported library.',
    (name: string, suggestion?: string) => `There is no type "${name}".${hint(suggestion)}`,
  ),
  unknownMember: message(
    'E104',
    'The value before the dot has no such field, method or member.',
    (owner: string, what: string, name: string, suggestion?: string) =>
      `${owner} has no ${what} "${name}".${hint(suggestion)}`,
  ),
  usedTooEarly: message(
    'E105',
    'From v3 on, a variable or function can be used only below its declaration.',
    (name: string) => `"${name}" is used before it is declared. Declare it above this line.`,
  ),
  redeclared: message(
    'E106',
    'A block declares each name once. `=` declares, and `:=` assigns a new value.',
    (name: string, variable: boolean) =>
      `"${name}" is already declared.${variable ? ' Use ":=" to give it a new value.' : ''}`,
  ),
  shadowsBuiltin: message(
    'E107',
    'A script cannot both use a built-in variable and declare one of the same name.',
    (name: string) => `"${name}" is a built-in variable that this script uses. Choose another name.`,
  ),
  readOnly: message(
    'E108',
    'Built-ins, constants, parameters and loop counters cannot be assigned, nor can a global from inside a function.',
    (name: string, what: string) => `Cannot assign to "${name}": it is ${what}.`,
  ),
  notAValue: message(
    'E109',
    'A function is named without being called.',
    (name: string) => `"${name}" is a function. Call it with parentheses: ${name}(...).`,
  ),
  mismatch: message(
    'E201',
    'A value does not have the type that its place needs. The only automatic conversion is from int to float.',
    (place: string, wanted: string, got: string) => `${place} must be ${wanted}, but this is ${got}.`,
  ),
  tooVariable: message(
    'E202',
    'Qualifiers go const < input < simple < series. A place that needs one of them takes no stronger one.',
    (place: string, wanted: string, got: string) =>
      `${place} must be ${wanted}, but this is ${got}: ${
        got.startsWith('series') ? 'it can change from bar to bar' : 'it is not known until the script runs'
      }.`,
  ),
  badOperands: message(
    'E203',
    'An operator is applied to types that it does not work on.',
    (operator: string, ...types: string[]) => `"${operator}" cannot be used on ${types.join(' and ')}.`,
  ),
  branchesDiffer: message(
    'E204',
    'Where the value of `?:`, `if` or `switch` is used, all its branches must give the same type.',
    (a: string, b: string) => `The branches give different types: ${a} and ${b}.`,
  ),
  naNeedsType: message(
    'E205',
    '`na` alone does not tell the type of a variable.',
    (name: string) => `"${name}" starts as na, so it needs a type, as in "float ${name} = na".`,
  ),
  noValue: message(
    'E206',
    'The result of something that returns nothing is used.',
    () => 'This gives no value, so its result cannot be used.',
  ),
  misplacedTuple: message(
    'E207',
    'A tuple can only be returned, requested, or unpacked by a declaration.',
    () => 'A tuple cannot be used here. Unpack it first, as in "[a, b] = f()".',
  ),
  tupleLength: message(
    'E208',
    'A tuple declaration needs a call or structure that gives exactly as many values as it has names.',
    (count: number, got: string) => `These brackets need a call that gives ${count} values, but this is ${got}.`,
  ),
  comparedWithNa: message(
    'E209',
    'Every comparison with `na` is false.',
    () => 'A comparison with na is never true. Use na(x) to test for it.',
  ),
  noHistory: message('E210', 'v6 does not allow `[]` on literals, built-in constants or fields.', (field: boolean) =>
    field
      ? 'A field has no history of its own. Write (object[1]).field, or copy the field into a variable.'
      : 'A constant has no history. Remove the [].',
  ),
  badType: message(
    'E211',
    'A collection names its element types, and cannot hold another collection directly.',
    (reason: string) => reason,
  ),
  missingArgument: message(
    'E301',
    'A call leaves out a parameter that has no default.',
    (callee: string, name: string) => `${callee}() needs the argument "${name}".`,
  ),
  tooManyArguments: message(
    'E302',
    'A call has more arguments than the function has parameters.',
    (callee: string, most: number, got: number) =>
      `${callee}() takes at most ${most} argument${most === 1 ? '' : 's'}, but got ${got}.`,
  ),
  unknownArgument: message(
    'E303',
    'A named argument matches no parameter.',
    (callee: string, name: string, suggestion?: string) => `${callee}() has no parameter "${name}".${hint(suggestion)}`,
  ),
  repeatedArgument: message(
    'E304',
    'A parameter gets two arguments. Up to v5 the first one won.',
    (callee: string, name: string) => `${callee}() gets the argument "${name}" twice.`,
  ),
  unnamedAfterNamed: message(
    'E305',
    'Once an argument is named, all later ones must be.',
    (callee: string) => `This argument of ${callee}() needs a name, because it follows a named one.`,
  ),
  duplicateOverload: message(
    'E306',
    'Overloads must differ in the number or the types of their required parameters.',
    (name: string) => `"${name}" is already declared with the same required parameters.`,
  ),
  methodNeedsReceiver: message(
    'E307',
    'The first parameter of a method is the value that it is called on.',
    (name: string) => `The method "${name}" needs a first parameter with a type.`,
  ),
  exitNeedsLevel: message(
    'E308',
    'From v5 on, an exit must say at which price it closes the position.',
    () => 'strategy.exit() needs one of profit, limit, loss, stop, trail_price and trail_points.',
  ),
  globalOnly: message(
    'E401',
    'Plots, declarations and definitions stand at the top level. To hide a plot on some bars, give it `na` there.',
    (what: string) => `${what} is allowed only at the top level, not inside a block or function.`,
  ),
  outsideLoop: message(
    'E402',
    '`break` and `continue` act on the enclosing loop.',
    (keyword: string) => `"${keyword}" is allowed only inside a loop.`,
  ),
  noDeclaration: message(
    'E403',
    'A script calls exactly one of `indicator` (`study` up to v4), `strategy` and `library`.',
    (keyword: string) => `The script needs a declaration, such as ${keyword}("My script").`,
  ),
  secondDeclaration: message(
    'E404',
    'A script has one declaration.',
    () => 'The script already has a declaration above.',
  ),
  needsKind: message(
    'E405',
    '`strategy.*` works only in strategies and libraries, and `export` only in libraries.',
    (what: string, kind: string) => `${what} can be used only in a script declared with ${kind}().`,
  ),
  needsVersion: message(
    'E406',
    'A feature is used that the version in `//@version` does not have. A script without that line is v1.',
    (what: string, since: number, version: number) =>
      `${what} needs Pine v${since} or later, and this script is v${version}. ${version === 1 ? `A script is v1 unless it has a line such as //@version=${Math.max(since, 5)}.` : 'Check its //@version line.'}`,
  ),
  notInRequest: message(
    'E407',
    'The expression of a request runs on other bars, where it cannot draw, trade or follow a loop counter.',
    (what: string) => `The expression of a request cannot use ${what}.`,
  ),
  badExport: message(
    'E408',
    'Exported functions give each parameter a type, and exported variables are constants.',
    (reason: string) => reason,
  ),
  missingLibrary: message(
    'E501',
    'An imported library was not supplied. Libraries live on TradingView, so save the source of each one locally.',
    (id: string) => `The library ${id} was not supplied.`,
  ),
  inLibrary: message(
    'E502',
    'An imported library has an error of its own, or imports itself.',
    (id: string, line: number, text: string) => `In the library ${id}, line ${line}: ${text}`,
  ),
  tooLarge: message(
    'E601',
    'With its user functions expanded, a script may make 100,000 calls and nest 2,500 deep.',
    (what: string) => `The script is too large: with its functions expanded, it ${what}.`,
  ),
} as const;
