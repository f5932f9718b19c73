export { default } from '@pyne/mcp-tools/worker';
