export { decoderOf, decodeScript, FileError, fileError, readScript } from './files.ts';
export { LibraryFolders, type LibrarySource, withLibraries } from './libraries.ts';
export { findScripts } from './scripts.ts';
