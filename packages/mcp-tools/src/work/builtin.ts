import { adviceOnFunction, type Builtin, builtinsFor, closestName, signaturesOf } from '@pyne/checker';
import { ToolError } from '@pyne/mcp-kit';
import type { BuiltinReply } from '../tools/reference.ts';

/** Many names are both a function and a value. */
function named(version: 3 | 4 | 6, name: string): Builtin[] {
  const builtins = builtinsFor(version);
  return [builtins.function(name), builtins.value(name)].filter((each) => each !== undefined);
}

function find(name: string): Builtin[] {
  const old = [...named(4, name), ...named(3, name)];
  const tried = [name, `ta.${name}`, ...old.map(({ key }) => key)].map((each) => named(6, each));
  return tried.find((found) => found.length > 0) ?? old.slice(0, 1);
}

export function describeBuiltin(given: string): BuiltinReply {
  const asked = given.trim().replace(/\(\)$/, '');
  const found = find(asked);
  const [builtin] = found;
  if (!builtin) {
    const near = closestName(
      asked,
      builtinsFor(6)
        .all()
        .map(({ name }) => name),
    );
    const advice = adviceOnFunction(asked) ?? (near ? `Did you mean "${near}"?` : '');
    throw new ToolError('io', `There is no built-in "${asked}". ${advice}`.trimEnd());
  }
  const { name, kind, doc, since, until } = builtin;
  const signatures = found.flatMap(signaturesOf);
  const required = builtin.kind === 'function' && builtin.overloads[0]?.parameters.filter((each) => each.required);
  return {
    name,
    label: name,
    kind,
    detail: signatures[0] ?? name,
    signatures,
    brief: /^.*?\.(?=\s|$)/s.exec(doc)?.[0] ?? doc,
    documentation: found.map((each) => each.doc).join('\n\n'),
    snippet: required ? `${name}(${required.map((each, i) => `\${${i + 1}:${each.name}}`).join(', ')})` : name,
    category: /^\w+(?=\.)/.exec(name)?.[0] ?? 'builtin',
    since,
    until,
  };
}
