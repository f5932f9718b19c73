import { serveStdio } from '../src/serve.ts';
import { catalog } from './sample.ts';

await serveStdio(catalog);
