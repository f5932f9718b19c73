import { fileURLToPath } from 'node:url';

/** The folder to put on Python's path for `import yade_mcp_bridge`. */
export const bridgePath: string = fileURLToPath(new URL('../src', import.meta.url));
