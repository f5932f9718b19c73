// Compiles the grammar ahead of time: building it from its source would add about 100 ms to every start.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { grammar } from 'ohm-js';

const pine = grammar(readFileSync(new URL('../src/pine.ohm', import.meta.url), 'utf8'));
const folder = new URL('../src/generated/', import.meta.url);
const rules = Object.keys(pine.rules).map((rule) => `'${rule}'`);
// Positions in the grammar's source serve only Ohm's own messages, which are never shown.
const recipe = JSON.stringify(JSON.parse(pine.toRecipe()), (key, value) =>
  key === 'source' || key === 'sourceInterval' ? undefined : value,
);

mkdirSync(folder, { recursive: true });
writeFileSync(
  new URL('grammar.ts', folder),
  `// Generated from pine.ohm by scripts/generate.mjs.
import * as ohm from 'ohm-js';
export type Rule = ${rules.join(' | ')};
const recipe = ${JSON.stringify(recipe)};
export const loadGrammar = () => (ohm as unknown as { makeRecipe(recipe: unknown): ohm.Grammar }).makeRecipe(JSON.parse(recipe));
`,
);
