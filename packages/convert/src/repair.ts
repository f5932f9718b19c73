import { builtinsFor, type CheckResult, keyOfFunction, keyOfValue, messages } from '@pyne/checker';
import { lineEndOf, lineStartOf, type TextEdit } from '@pyne/parser';

/** The edits that finish a conversion begun by hand: a missing declaration, and old names under a new version line. */
export function repairsFor(source: string, { module, diagnostics }: CheckResult): TextEdit[] {
  const { version } = module.script;
  const builtins = builtinsFor(version);
  return diagnostics.flatMap(({ code, start, end }): TextEdit[] => {
    if (code === messages.noDeclaration.code && module.script.body.length > 0) {
      const at = lineStartOf(source, start);
      const kind = /\bstrategy\./.test(source) ? 'strategy' : version >= 5 ? 'indicator' : 'study';
      return [{ start: at, end: at, text: `${kind}("Converted")${lineEndOf(source)}` }];
    }
    const name = source.slice(start, end);
    const key =
      code === messages.unknownFunction.code
        ? keyOfFunction(4, name)
        : code === messages.unknownName.code
          ? keyOfValue(4, name)
          : undefined;
    return version >= 5 && key && key !== name && (builtins.function(key) ?? builtins.value(key))
      ? [{ start, end, text: key }]
      : [];
  });
}
