export { default } from '@pyne/runner/worker';
