import { app } from '../../tsup.base.ts';

export default app(['src/main.ts', 'src/worker.ts']);
