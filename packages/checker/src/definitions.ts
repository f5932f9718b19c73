import type * as Syntax from '@pyne/parser';
import { expectType } from './conversions.ts';
import { checkValue } from './expressions.ts';
import { messages } from './messages.ts';
import type { Scope } from './scope.ts';
import { requireVersion } from './statements.ts';
import { resolveType } from './type-names.ts';
import type { ObjectField } from './types.ts';

/** Reports each name that repeats an earlier one. */
export function checkDistinct(scope: Scope, items: readonly { readonly name: Syntax.Identifier }[]): void {
  const seen = new Set<string>();
  for (const { name } of items) {
    if (seen.has(name.name) && name.name !== '_') scope.report(name, messages.redeclared, name.name, false);
    seen.add(name.name);
  }
}

/** Makes the names of a module's types known first, since a field may name a type that is declared further down. */
export function declareTypes(scope: Scope): void {
  const { types, script } = scope.module;
  const definitions = script.body.filter((node) => node.kind === 'TypeDeclaration' || node.kind === 'EnumDeclaration');
  checkDistinct(scope, definitions);
  for (const syntax of definitions) {
    const { name } = syntax.name;
    if (syntax.kind === 'TypeDeclaration') types.set(name, { kind: 'object', name, fields: [], syntax });
    else {
      const members = syntax.members.map((member) => ({
        name: member.name.name,
        title: member.title?.value ?? member.name.name,
      }));
      types.set(name, { kind: 'enum', name, members, syntax });
    }
  }
}

export function defineType(scope: Scope, syntax: Syntax.TypeDeclaration): void {
  requireVersion(scope, syntax.name, '"type"', 5);
  checkDistinct(scope, syntax.fields);
  const fields = syntax.fields.map((field): ObjectField => {
    const { name } = field.name;
    const type = resolveType(scope, field.type);
    const value =
      field.default && expectType(scope, checkValue(scope, field.default), type, `The default of "${name}"`);
    return { name, type, varip: field.varip, default: value };
  });
  const type = scope.module.types.get(syntax.name.name);
  if (type?.syntax === syntax) Object.assign(type, { fields });
}

export function defineEnum(scope: Scope, syntax: Syntax.EnumDeclaration): void {
  requireVersion(scope, syntax.name, '"enum"', 5);
  checkDistinct(scope, syntax.members);
}
