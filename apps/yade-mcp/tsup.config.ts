import { cpSync } from 'node:fs';
import { app } from '../../tsup.base.ts';

const filter = (path: string): boolean => !/__pycache__|\.mypy_cache/.test(path);

// Our packages find their Python at `../src` and `../python`, which from `dist/chunks` is inside `dist`.
export default app(['src/main.ts'], {
  esbuildOptions(esbuild) {
    esbuild.chunkNames = 'chunks/[name]-[hash]';
  },
  async onSuccess() {
    cpSync('../../packages/yade-bridge/src/yade_mcp_bridge', 'dist/src/yade_mcp_bridge', { recursive: true, filter });
    cpSync('../../packages/yade-tools/python', 'dist/python', { recursive: true, filter });
  },
});
