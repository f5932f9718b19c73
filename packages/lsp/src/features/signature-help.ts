import type { MarkupContent, ParameterInformation, Position, SignatureHelp } from 'vscode-languageserver';
import type { Analysis } from '../analysis.ts';
import { labelOf, type OpenCall, openCallAt, parameterIndex, type Signature } from '../calls.ts';
import { cursorAt } from '../cursor.ts';
import { documentationOf } from '../describe.ts';
import type { Place } from '../place.ts';
import type { Target } from '../targets.ts';

/** The overload that the checker picks for the call as it stands, or else the first that has room for its arguments. */
function activeOf(place: Place, { signatures, opener, names }: OpenCall): number {
  const closer = place.document.token(opener).partner;
  const call = signatures.length > 1 && closer >= 0 ? place.valueTo(closer) : undefined;
  const isChosen = ({ target }: Signature) =>
    (call?.kind === 'builtinCall' && target.kind === 'builtin' && target.overload === call.overload) ||
    (call?.kind === 'functionCall' && target.kind === 'function' && target.fn === call.instance.function);
  const hasRoom = (signature: Signature) =>
    names.every((name, i) => parameterIndex(signature, names, i) >= 0 || (!name && names.slice(0, i).some(Boolean)));
  return [isChosen, hasRoom].map((test) => signatures.findIndex(test)).find((index) => index >= 0) ?? 0;
}

/** The overloads of the call around a position, and the parameter that is being given. */
export function signatureHelp(analysis: Analysis, position: Position): SignatureHelp | null {
  const { place, within } = cursorAt(analysis, position);
  const call = within === 'comment' ? undefined : openCallAt(place);
  if (!call?.signatures.length) return null;
  const documented = (target: Target): { documentation?: MarkupContent } => {
    const value = documentationOf(place.analysis, target);
    return value ? { documentation: { kind: 'markdown', value } } : {};
  };
  const signatures = call.signatures.map((signature) => {
    let end = signature.head.length - 1;
    const parameters = signature.parameters.map(({ label, target }): ParameterInformation => {
      const start = end + 2;
      end = start + label.length;
      return { label: [start, end], ...documented(target) };
    });
    const index = parameterIndex(signature, call.names, call.names.length - 1);
    // An index past the last parameter marks none.
    const activeParameter = index < 0 ? parameters.length : index;
    return { label: labelOf(signature), parameters, activeParameter, ...documented(signature.target) };
  });
  const activeSignature = activeOf(place, call);
  return { signatures, activeSignature, activeParameter: signatures[activeSignature]?.activeParameter ?? 0 };
}
