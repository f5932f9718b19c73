export { checkWithLibraries } from './check.ts';
export { CONFIG_FILE, ConfigFinder, type ProjectConfig, readConfig } from './config.ts';
export { encodeScript } from './encode.ts';
export { decoderOf, FileError, readPieces, readScript, readScriptStream } from './files.ts';
export { LibraryFolders, type LibrarySource, withLibraries } from './libraries.ts';
export { findScripts } from './scripts.ts';
