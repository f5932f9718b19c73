import { describeParameter, describeType, signaturesOf, type Variable } from '@pyne/checker';
import type { Analysis } from './analysis.ts';
import { type Annotation, annotationsOf } from './annotations.ts';
import { labelOf, oneLine, signaturesFor } from './calls.ts';
import { declarationOf, functionTarget, libraryId, type Target, valuesOf } from './targets.ts';

const MAX_VALUE_CHARS = 60;

const declared = ({ qualifier, type, name }: Variable): string =>
  type.kind === 'unknown' ? name : `${qualifier} ${describeType(type)} ${name}`;

/** A target as Pine would declare it: a line for each overload, or for each type that a parameter is given. */
export function headings(analysis: Analysis, target: Target): string[] {
  switch (target.kind) {
    case 'variable': {
      const { variable } = target;
      const { mode, value } = variable.declaration?.syntax ?? {};
      const constant = value && variable.qualifier === 'const' && !variable.mutable;
      const text = constant && value.end - value.start <= MAX_VALUE_CHARS;
      const given = text ? ` = ${oneLine(analysis.documentOf(variable.module), value)}` : '';
      return [`${mode ? `${mode} ` : ''}${declared(variable)}${given}`];
    }
    case 'parameter': {
      const { fn, parameter } = target;
      const given = parameter.type ? [] : valuesOf(fn, parameter).map(declared);
      const texts = given.length > 0 ? given : [oneLine(analysis.documentOf(fn.module), parameter.syntax)];
      return texts.map((text) => `(parameter) ${text}`);
    }
    case 'function':
      return signaturesFor(analysis, functionTarget(target.fn)).map(
        (signature) => `${target.fn.syntax.method ? 'method ' : ''}${labelOf(signature)}`,
      );
    case 'maker':
      return signaturesFor(analysis, target).map(labelOf);
    case 'type': {
      const { type } = target;
      if (type.kind === 'enum') return [[`enum ${type.name}`, ...type.members.map(({ name }) => name)].join('\n    ')];
      const fields = type.kind === 'object' ? type.fields.map((each) => `${describeType(each.type)} ${each.name}`) : [];
      return [[`type ${describeType(type)}`, ...fields].join('\n    ')];
    }
    case 'field':
      return [`(field) ${describeType(target.field.type)} ${describeType(target.owner)}.${target.name}`];
    case 'member': {
      const title = target.owner.members.find(({ name }) => name === target.name)?.title;
      return [`${target.owner.name}.${target.name}${title === target.name ? '' : ` = ${JSON.stringify(title)}`}`];
    }
    case 'import':
      return [`import ${libraryId(target.syntax)} as ${target.name}`];
    case 'namespace':
      return [`(namespace) ${target.path}`];
    case 'argument':
      return [`(parameter) ${describeParameter(target.parameter)}`];
    case 'builtin': {
      const { builtin, overload } = target;
      const lines = signaturesOf(builtin);
      const chosen = overload && builtin.kind === 'function' ? lines[builtin.overloads.indexOf(overload)] : undefined;
      return chosen ? [chosen] : lines;
    }
  }
}

/** The function or type whose comments document a parameter, field or member. */
function ownerOf(target: Target): Target | undefined {
  if (target.kind === 'parameter') return functionTarget(target.fn);
  return 'owner' in target ? { kind: 'type', name: describeType(target.owner), type: target.owner } : undefined;
}

function annotated(analysis: Analysis, target: Target): Annotation[] {
  const declaration = declarationOf(analysis, target);
  return declaration ? annotationsOf(declaration.document, declaration.node) : [];
}

/** The `//@param` or `//@field` that is about a target. */
export function annotationAbout(analysis: Analysis, target: Target): Annotation | undefined {
  const owner = ownerOf(target);
  return owner && annotated(analysis, owner).find(({ subject }) => subject?.name === target.name);
}

/** What the reference or the script's comments say about a target, as Markdown. */
export function documentationOf(analysis: Analysis, target: Target): string {
  if (target.kind === 'builtin') return target.builtin.doc;
  if (target.kind === 'argument') {
    const { constants } = target.parameter;
    return constants ? `Takes the constants \`${constants}*\`.` : '';
  }
  if (target.kind === 'import') {
    const library = analysis.libraries.get(libraryId(target.syntax));
    const tags = library?.parsed.script.body.slice(0, 1).flatMap((node) => annotationsOf(library, node));
    return tags?.find(({ tag }) => tag === 'description')?.text ?? '';
  }
  const owner = ownerOf(target);
  if (owner) {
    return target.kind === 'maker' ? documentationOf(analysis, owner) : (annotationAbout(analysis, target)?.text ?? '');
  }
  const all = annotated(analysis, target).filter(({ tag }) => tag !== 'version');
  const tagged = all.filter(({ tag }) => tag);
  return (tagged.length > 0 ? tagged : all)
    .map(({ tag, subject, text }) =>
      subject ? `- \`${subject.name}\`: ${text}` : tag === 'returns' ? `**Returns** ${text}` : text,
    )
    .join('\n\n');
}

/** Targets that share a name, as Markdown: their declarations, and then their documentation. */
export function describe(analysis: Analysis, targets: readonly Target[]): string {
  const lines = new Set(targets.flatMap((target) => headings(analysis, target)));
  const texts = new Set(targets.map((target) => documentationOf(analysis, target)).filter(Boolean));
  // A constant's text may hold a fence of its own.
  const longest = Math.max(2, ...([...lines].join().match(/`+/g) ?? []).map(({ length }) => length));
  const fence = '`'.repeat(longest + 1);
  return [`${fence}pinescript\n${[...lines].join('\n')}\n${fence}`, ...texts].join('\n\n');
}
