/** How many calls a script may make once its user functions are expanded. */
export const MAX_CALL_SITES = 100_000;

/** How deep expressions and blocks may nest, counted through calls. Every later phase recurses this far. */
export const MAX_DEPTH = 2500;

/** A block or a call takes more stack than an operator, so it counts as this many levels. */
export const BLOCK_DEPTH = 4;
