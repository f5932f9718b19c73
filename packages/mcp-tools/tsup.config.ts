import { library } from '../../tsup.base.ts';

export default library(['src/index.ts', 'src/analysis.ts', 'src/server.ts', 'src/worker.ts']);
