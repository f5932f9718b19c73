export { type Conversion, type ConvertOptions, convert, type Note } from './convert.ts';
