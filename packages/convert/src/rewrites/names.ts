import type { BuiltinConstant } from '@pyne/checker';
import { type Identifier, RESERVED_FROM_V5, visit } from '@pyne/parser';
import { atom, type Code } from '../code.ts';
import type { Rewrite, Step } from '../step.ts';

/** A colour that has changed is written out, to keep the look. */
function spellConstant(step: Step, { key, type, value }: BuiltinConstant): Code {
  const now = step.builtins.value(key);
  const changed = type.kind === 'color' && now?.kind === 'constant' && now.value !== value;
  return atom(changed ? `#${Number(value).toString(16).padStart(8, '0').slice(0, 6).toUpperCase()}` : key);
}

/** Gives built-in variables and constants their new names. */
export const respellValues: Rewrite = (step) => {
  for (const { node } of [...step.sites.of('builtin'), ...step.sites.of('constant')]) {
    const { builtin, syntax } = node;
    if (!builtin) continue;
    const gone = builtin.kind === 'constant' && !step.builtins.value(builtin.key);
    const code =
      builtin.kind === 'variable'
        ? atom(builtin.key)
        : gone
          ? atom(JSON.stringify(builtin.value))
          : spellConstant(step, builtin);
    step.out.change(syntax, 'name', () => code);
  }
};

/** What conversion may write calls of, so that no function of the script's may have these names. */
const WRITTEN = new Set(['bool', 'int', 'float', 'indicator', 'na']);

/** Renames what the script named with a word that the new version reserves, or needs for a built-in. */
export const avoidClashes: Rewrite = (step) => {
  const used = new Set([...step.sites.of('builtin').map(({ node }) => node.builtin.key), 'bar_index']);
  const renamed = new Map<string, string>();
  const declare = ({ name }: Identifier, clashes = used.has(name)) => {
    if ((clashes || RESERVED_FROM_V5.has(name)) && !renamed.has(name)) renamed.set(name, step.freshName(`${name}_`));
  };
  visit(step.module.script, {
    VariableDeclaration: ({ name }) => declare(name),
    TupleDeclaration: ({ names }) => names.map((name) => declare(name)),
    Parameter: ({ name }) => declare(name),
    For: ({ counter }) => declare(counter),
    FunctionDeclaration: ({ name }) => declare(name, WRITTEN.has(name.name)),
  });
  if (renamed.size === 0) return;
  visit(step.module.script, {
    TypeName: () => false,
    Identifier(node, parent) {
      const name = renamed.get(node.name);
      const builtin = (at = parent) => at && step.sites.at(at).some((site) => site.node.kind === 'builtinCall');
      if (!name || parent?.kind === 'Member' || (parent?.kind === 'Call' && builtin())) return;
      step.out.change(node, 'name', () => atom(name));
    },
  });
};
