export { decoderOf, FileError, readPieces, readScript, readScriptStream } from './files.ts';
export { LibraryFolders, type LibrarySource, withLibraries } from './libraries.ts';
export { findScripts } from './scripts.ts';
