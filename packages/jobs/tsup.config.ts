import { library } from '../../tsup.base.ts';

export default library(['src/index.ts', 'src/queue.ts', 'src/worker.ts']);
