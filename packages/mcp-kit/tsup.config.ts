import { library } from '../../tsup.base.ts';

export default library(['src/index.ts', 'src/access.ts', 'src/serve.ts']);
