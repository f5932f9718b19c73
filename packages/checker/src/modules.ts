import type * as Syntax from '@pyne/parser';
import { declareTypes } from './definitions.ts';
import { checkUncalled } from './functions.ts';
import { messages } from './messages.ts';
import type { Pass } from './pass.ts';
import { newFrame, Scope } from './scope.ts';
import { checkStatement, requireVersion } from './statements.ts';
import type { Module } from './tree.ts';

/** The rules that need the whole script. */
function checkScriptKind(scope: Scope, parsed: Syntax.ParseResult): void {
  const { declaration, script } = scope.module;
  const kind = declaration?.builtin.key;
  const { strategyUse, diagnostics } = scope.pass;
  if (!kind) {
    // A declaration that has an error of its own is not missing.
    if (diagnostics.size > 0 || parsed.diagnostics.length > 0) return;
    const keyword = scope.version >= 5 || (!script.versionComment && script.body.length === 0) ? 'indicator' : 'study';
    scope.report(script.body[0] ?? script, messages.noDeclaration, keyword);
    return;
  }
  if (kind === 'indicator' && strategyUse)
    scope.report(strategyUse.at, messages.needsKind, strategyUse.name, 'strategy');
  const exported = script.body.find((statement) => 'exported' in statement && statement.exported);
  if (kind !== 'library' && exported) scope.report(exported, messages.needsKind, '"export"', 'library');
}

export function checkModule(pass: Pass, parsed: Syntax.ParseResult, id?: string): Module {
  const { script, lines } = parsed;
  const module: Module = {
    id,
    script,
    lines,
    body: [],
    declaration: undefined,
    globals: new Map(),
    functions: new Map(),
    types: new Map(),
    imports: new Map(),
  };
  const scope = new Scope(pass, module, newFrame(id ?? ''));
  if (id !== undefined) for (const error of parsed.diagnostics) pass.report(module, error, error.code, error.message);
  declareTypes(scope);
  for (const syntax of script.body) {
    // What a library plots to show itself off does not run when it is imported.
    if (id !== undefined && syntax.kind === 'ExpressionStatement') continue;
    const statement = checkStatement(scope, syntax, false);
    if (statement) module.body.push(statement);
  }
  if (id === undefined) {
    checkUncalled(scope);
    checkScriptKind(scope, parsed);
  }
  return module;
}

export function importLibrary(scope: Scope, syntax: Syntax.Import): void {
  const { pass, module } = scope;
  requireVersion(scope, syntax, '"import"', 5);
  const id = `${syntax.namespace}/${syntax.name}/${syntax.version}`;
  const alias = syntax.alias?.name ?? syntax.name;
  if (module.imports.has(alias)) scope.report(syntax.alias ?? syntax, messages.redeclared, alias, false);
  if (!pass.imports.has(id)) {
    pass.imports.set(id, pass.imports.get(module.id ?? '') ?? syntax);
    const parsed = pass.parseLibrary(id);
    if (parsed) pass.libraries.set(id, checkModule(pass, parsed, id));
    else pass.missingLibraries.add(id);
  }
  const library = pass.libraries.get(id);
  if (pass.missingLibraries.has(id)) scope.report(syntax, messages.missingLibrary, id);
  else if (!library) scope.report(syntax, messages.inLibrary, id, 1, 'It imports itself.');
  module.imports.set(alias, library);
}
