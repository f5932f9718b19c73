import { library } from '../../tsup.base.ts';

// A bundle's constants are `var`, which V8 loads and tests at each use, unless they are inlined.
export default { ...library(), minifySyntax: true };
