// Copies the packages' version to the files that Changesets does not know. On GitHub it also sets the servers' names,
// since the MCP registry gives each account the namespace io.github.<account>.
import { readFileSync, writeFileSync } from 'node:fs';

const { version } = JSON.parse(readFileSync('apps/cli/package.json', 'utf8'));
const owner = process.env.GITHUB_REPOSITORY_OWNER;
const servers = ['pyne-mcp', 'yade-mcp'].flatMap((app) => [`apps/${app}/server.json`, `apps/${app}/package.json`]);
const others = ['package.json', 'apps/vscode/package.json', 'packages/yade-bridge/src/yade_mcp_bridge/version.py'];

for (const path of [...servers, ...others]) {
  const text = readFileSync(path, 'utf8').replace(/(?<="version": "|VERSION = ")[^"]+/g, version);
  writeFileSync(path, owner ? text.replace(/(?<="io\.github\.)[^/]+/g, owner) : text);
}
