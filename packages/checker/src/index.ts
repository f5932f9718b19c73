export * from './builtins/index.ts';
export { type CheckOptions, type CheckResult, check, type Library } from './check.ts';
export { type Message, messages } from './messages.ts';
export { fieldsOf } from './names.ts';
export { describePattern, instantiate } from './patterns.ts';
export { closestName } from './suggest.ts';
export type * from './tree.ts';
export * from './types.ts';
export { type CheckedNode, partsOf, walk } from './walk.ts';
