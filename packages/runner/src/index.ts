export { checkExposure, startRunner } from './server.ts';
export { readSettings, type Settings } from './settings.ts';
