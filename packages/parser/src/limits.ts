/** Past one of these, a script gets an error that names it. */
export const LIMITS = {
  /** UTF-16 code units of source. */
  sourceLength: 5 * 1024 * 1024,
  /** Brackets in brackets, and blocks in blocks. */
  nesting: 200,
  /** Operators, `?:`, `else if`, or members and calls in a row. */
  chain: 2000,
  /** Nodes from the root of the tree to a leaf, since later passes recurse. */
  treeDepth: 2500,
  /** Tokens of one expression, apart from those in its brackets. */
  expressionTokens: 100_000,
} as const;
