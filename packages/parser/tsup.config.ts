import { readFileSync } from 'node:fs';
import { library } from '../../tsup.base.ts';

const ohmLicense = readFileSync('node_modules/ohm-js/LICENSE', 'utf8');

// Ohm is bundled: loading its fifty modules one by one would double the time to import this package.
export default { ...library(), noExternal: ['ohm-js'], banner: { js: `/*! Includes ohm-js.\n\n${ohmLicense}*/` } };
