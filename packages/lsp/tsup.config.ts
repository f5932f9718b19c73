import { library } from '../../tsup.base.ts';

export default library(['src/index.ts', 'src/outline.ts', 'src/server.ts']);
