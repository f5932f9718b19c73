import { library } from '../../tsup.base.ts';

export default library(['src/index.ts', 'src/client.ts', 'src/worker.ts']);
