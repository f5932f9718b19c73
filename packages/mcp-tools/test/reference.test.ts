import { referenceOf } from '@pyne/mcp-kit';
import { expect, test } from 'vitest';
import { createCatalog } from '../src/index.ts';

const HEAD = `# Tool reference

Generated from the catalog by \`pnpm docs:tools\`. [The MCP server](mcp.md) explains replies, failures and limits. A key
with \`?\` may be absent.

`;

test('docs/tools.md is current; "pnpm docs:tools" writes it again', async () => {
  await expect(HEAD + referenceOf(createCatalog())).toMatchFileSnapshot('../../../docs/tools.md');
});
