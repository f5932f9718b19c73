export type * from './diagnostic.ts';
export { LIMITS } from './limits.ts';
export { LineMap, type Position } from './line-map.ts';
export { SYNTAX_ERROR } from './messages.ts';
export { PRECEDENCE } from './operators.ts';
export { type ParseResult, parse } from './parse.ts';
export type * from './syntax.ts';
export { children, type NodeOf, type VisitCallback, type Visitor, visit } from './visit.ts';
