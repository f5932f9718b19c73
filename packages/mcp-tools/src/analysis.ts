export { withLibraryAdvice } from './work/analysis.ts';
