import { writeFileSync } from 'node:fs';
import { referencePage } from '../src/index.ts';

writeFileSync(new URL('../../../docs/rules.md', import.meta.url), referencePage());
