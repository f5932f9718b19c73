import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const manifestAt = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

const publishedIn = (parent) =>
  readdirSync(join(ROOT, parent))
    .map((name) => join(ROOT, parent, name))
    .filter((folder) => existsSync(join(folder, 'package.json')))
    .map((folder) => ({ ...manifestAt(folder), folder }))
    .filter((manifest) => !manifest.private);

export const LIBRARIES = publishedIn('packages');
export const APPS = publishedIn('apps');

/** Runs a program as a user would, without the settings that pnpm and vitest hand down. Returns its output. */
export async function run(cwd, command, ...args) {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_(registry|cache))|NODE_PATH|NODE_ENV)/.test(name)),
  );
  try {
    return (await promisify(execFile)(command, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

export const tarballOf = (scratch, name) => join(scratch, `${name.replace('@pyne/', '')}.tgz`);

/** A package and all of ours that it uses. */
export function withDependencies(name) {
  const { dependencies = {} } = [...LIBRARIES, ...APPS].find((each) => each.name === name);
  const ours = Object.keys(dependencies).filter((other) => other.startsWith('@pyne/'));
  return [...new Set([name, ...ours.flatMap(withDependencies)])];
}

/** Installs with npm into a new, empty folder, and returns that. */
export async function install(scratch, ...specifiers) {
  const folder = mkdtempSync(join(scratch, 'consumer-'));
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  await run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...specifiers);
  return folder;
}
