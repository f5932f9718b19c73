// npm runs this when it installs from git, and cannot build a pnpm workspace by itself.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';

// It runs it twice: after installing the clone's dependencies, and again before packing.
const built = Object.values(JSON.parse(readFileSync('package.json', 'utf8')).bin).every((path) => existsSync(path));

if (process.env.npm_config_user_agent?.startsWith('npm/') && !built) {
  // npm hands its own flags down, and `--global` would make npx install pnpm for the whole machine.
  const env = { ...process.env, CI: '1', npm_config_global: 'false', npm_config_location: 'project' };
  const pnpm = (command) => execSync(`npx -y pnpm@10 ${command}`, { env, stdio: ['ignore', 2, 2] });
  rmSync('node_modules', { recursive: true, force: true });
  pnpm('install --frozen-lockfile');
  pnpm('build:apps');
}
