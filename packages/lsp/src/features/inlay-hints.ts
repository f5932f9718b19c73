import { describeType } from '@pyne/checker';
import { type InlayHint, InlayHintKind, type Range } from 'vscode-languageserver';
import type { Analysis } from '../analysis.ts';
import { signatureOf } from '../calls.ts';
import { type Occurrence, occurrencesOf } from '../occurrences.ts';

type Hint = readonly [offset: number, label: string, kind: InlayHintKind];

function typeHints({ start, role, targets }: Occurrence): Hint[] {
  const variables = targets.flatMap((target) => (target.kind === 'variable' ? target.variable : []));
  const { type, value } = variables[0]?.declaration?.syntax ?? {};
  if (role !== 'declaration' || type || value?.kind.endsWith('Literal') || variables[0]?.role !== 'variable') return [];
  const types = new Set(variables.map((variable) => describeType(variable.type)));
  const [label = ''] = types;
  return types.size === 1 && !/\b(unknown|na)\b/.test(label) ? [[start, label, InlayHintKind.Type]] : [];
}

function argumentHints(analysis: Analysis, { call, targets: [target] }: Occurrence): Hint[] {
  const parameters = call && call.arguments.length > 1 ? signatureOf(analysis, target)?.parameters : undefined;
  return (call?.arguments ?? []).flatMap(({ name, value, start }, i): Hint[] => {
    const parameter = parameters?.[i];
    const literal = (value.kind === 'Unary' ? value.operand : value).kind.endsWith('Literal');
    if (name || !literal || !parameter || parameter.rest) return [];
    return [[start, `${parameter.target.name} =`, InlayHintKind.Parameter]];
  });
}

/** The inferred types of variables, and the parameters that literals are passed to. Each stands where Pine writes it. */
export function inlayHints(analysis: Analysis, range: Range): InlayHint[] {
  const span = analysis.document.span(range);
  return occurrencesOf(analysis, { span })
    .flatMap((occurrence) => [...typeHints(occurrence), ...argumentHints(analysis, occurrence)])
    .filter(([offset]) => offset >= span.start && offset <= span.end)
    .sort(([a], [b]) => a - b)
    .map(([offset, label, kind]) => ({
      position: analysis.document.position(offset),
      label,
      kind,
      paddingRight: true,
    }));
}
