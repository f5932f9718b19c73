import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { APPS, LIBRARIES, run, tarballOf } from './workspace.ts';

/** Packs each built package as it would be published: pnpm fills in the workspace's versions and adds the licence. */
export default async function pack({ provide }) {
  const scratch = mkdtempSync(join(tmpdir(), 'pyne-release-'));
  for (const { name, folder } of [...LIBRARIES, ...APPS])
    await run(folder, 'pnpm', 'pack', '--out', tarballOf(scratch, name));
  provide('scratch', scratch);
  return () => rmSync(scratch, { recursive: true, force: true });
}
