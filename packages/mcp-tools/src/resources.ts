import { type Catalog, callTool, type Resource } from '@pyne/mcp-kit';

const mimeType = 'application/json';

async function listBuiltins(): Promise<string> {
  const [{ builtinsFor }, { describeBuiltin }] = await Promise.all([
    import('@pyne/checker'),
    import('./work/builtin.ts'),
  ]);
  const names = new Set(
    builtinsFor(6)
      .all()
      .map(({ name }) => name),
  );
  const builtins = [...names]
    .map(describeBuiltin)
    .map(({ name, detail, category, brief }) => ({ name, detail, category, brief }));
  return JSON.stringify({ ok: true, count: builtins.length, builtins });
}

/** The resources of a catalog, which answer as its tools do. */
export const resourcesOf = (catalog: () => Catalog): Resource[] => [
  {
    uri: 'pyne://info',
    name: 'info',
    description: 'The version and platform of this server',
    mimeType,
    read: async () => (await callTool(catalog(), 'pyne_info')).text,
  },
  {
    uri: 'pyne://builtins',
    name: 'builtins',
    description: 'A line on each built-in of Pine v6',
    mimeType,
    read: listBuiltins,
  },
  {
    uri: 'pyne://builtins/{name}',
    name: 'builtin',
    description: 'The signature and documentation of one built-in, such as ta.sma',
    mimeType,
    read: async ({ name }) => (await callTool(catalog(), 'pyne_builtin', { name })).text,
  },
];
