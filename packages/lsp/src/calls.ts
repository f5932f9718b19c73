import { describeParameter, describeType, signaturesOf, type UserFunction } from '@pyne/checker';
import { isName, type Span, TokenKind } from '@pyne/parser';
import type { Analysis } from './analysis.ts';
import type { Document } from './document.ts';
import { Place } from './place.ts';
import { fieldTarget, parameterTarget, type Target } from './targets.ts';

export interface Parameter {
  readonly label: string;
  readonly target: Target;
  readonly rest?: boolean;
}

/** One way to call something. Its text is `head`, the parameters in brackets, and `tail`. */
export interface Signature {
  readonly target: Target;
  readonly head: string;
  readonly parameters: readonly Parameter[];
  readonly tail: string;
}

export const labelOf = ({ head, parameters, tail }: Signature): string =>
  `${head}(${parameters.map(({ label }) => label).join(', ')})${tail}`;

/** A span's text on one line. */
export const oneLine = (document: Document, span: Span): string => document.text(span).replace(/\s*[\r\n]\s*/g, ' ');

function returnsOf({ instances }: UserFunction): string {
  const types = new Set([...instances.values()].map(({ body }) => describeType(body.type)));
  const known = [...types].filter((type) => !/\bunknown\b/.test(type));
  return known.length > 0 ? ` → ${known.join(' | ')}` : '';
}

function unbound(analysis: Analysis, target: Target): Signature[] {
  if (target.kind === 'function') {
    const { fn } = target;
    const parameters = fn.parameters.map((parameter) => ({
      label: oneLine(analysis.documentOf(fn.module), parameter.syntax),
      target: parameterTarget(fn, parameter),
    }));
    return [{ target, head: fn.name, parameters, tail: returnsOf(fn) }];
  }
  if (target.kind === 'maker') {
    const { owner, name } = target;
    const fields = owner.fields.map((field) => ({
      label: `${describeType(field.type)} ${field.name}?`,
      target: fieldTarget(owner, field),
    }));
    const object: Parameter = { label: `${owner.name} object`, target: { kind: 'type', name: 'object', type: owner } };
    const parameters = name === 'new' ? fields : [object];
    return [{ target, head: `${owner.name}.${name}`, parameters, tail: ` → ${owner.name}` }];
  }
  if (target.kind !== 'builtin' || target.builtin.kind !== 'function') return [];
  const { builtin } = target;
  const lines = signaturesOf(builtin);
  return builtin.overloads.map((overload, i) => {
    const line = lines[i] ?? '';
    const parameters = overload.parameters.map(
      (parameter): Parameter => ({
        label: describeParameter(parameter),
        target: { kind: 'argument', name: parameter.name, builtin, parameter },
        rest: parameter.rest,
      }),
    );
    const [head, tail] = [line.slice(0, line.indexOf('(')), line.slice(line.lastIndexOf(')') + 1)];
    return { target: { ...target, overload }, head, parameters, tail };
  });
}

/** The overloads of a function, without the parameter that a method's receiver gives. */
export const signaturesFor = (analysis: Analysis, target: Target): Signature[] =>
  unbound(analysis, target).map((signature) =>
    'bound' in target && target.bound ? { ...signature, parameters: signature.parameters.slice(1) } : signature,
  );

/** The overload that a checked call uses. */
export function signatureOf(analysis: Analysis, target: Target): Signature | undefined {
  const overloadOf = (each: Target) => (each.kind === 'builtin' ? each.overload : undefined);
  return signaturesFor(analysis, target).find((each) => overloadOf(each.target) === overloadOf(target));
}

/** The call whose brackets hold a token, as far as it has been typed. */
export interface OpenCall {
  readonly signatures: readonly Signature[];
  /** The index of its opening bracket. */
  readonly opener: number;
  /** For each argument up to the token's own, its name if it has one. */
  readonly names: readonly (string | undefined)[];
}

/** The names of the arguments that start between two tokens. */
export function argumentNames(document: Document, opener: number, last: number): (string | undefined)[] {
  const names: (string | undefined)[] = [];
  let angles = 0;
  for (let index = opener; index < last; index++) {
    const { kind, partner } = document.token(index);
    if (index === opener || (kind === TokenKind.comma && angles === 0)) {
      const first = document.token(index + 1);
      names.push(isName(first) && document.token(index + 2).kind === TokenKind.equals ? first.text : undefined);
    } else if (kind === TokenKind.openType) angles++;
    else if (kind === TokenKind.closeType) angles--;
    else if (kind === TokenKind.openParen || kind === TokenKind.openSquare) index = partner < 0 ? last : partner;
  }
  return names;
}

export function openCallAt({ analysis, document, index }: Place): OpenCall | undefined {
  const { from } = document.lineOf(index);
  for (let opener = index - 1; opener > from; opener--) {
    const { kind, partner } = document.token(opener);
    if (partner >= 0 && partner < opener) opener = partner;
    if (kind !== TokenKind.openParen) continue;
    let callee = opener - 1;
    if (document.token(callee).kind === TokenKind.closeType) {
      while (callee > from && document.token(callee + 1).kind !== TokenKind.openType) callee--;
    }
    // `input` is a qualifier as well as a function.
    if (![TokenKind.name, TokenKind.qualifier].some((kind) => kind === document.token(callee).kind)) continue;
    const meanings = new Place(analysis, document, callee).meanings();
    const signatures = meanings.flatMap((target) => signaturesFor(analysis, target));
    return { signatures, opener, names: argumentNames(document, opener, index) };
  }
  return undefined;
}

/** The index of the parameter that takes the argument at a position, or -1. */
export function parameterIndex({ parameters }: Signature, names: OpenCall['names'], position: number): number {
  const name = names[position];
  if (name !== undefined) return parameters.findIndex(({ target }) => target.name === name);
  if (names.slice(0, position).some(Boolean)) return -1;
  return position < parameters.length ? position : parameters.at(-1)?.rest ? parameters.length - 1 : -1;
}

/** The parameters that a token names, if it stands as `name =` in a call. */
export function namedParameters(place: Place): Target[] | undefined {
  const { document, index } = place;
  if (document.token(index + 1).kind !== TokenKind.equals || !'(,'.includes(document.token(index - 1).kind)) {
    return undefined;
  }
  return openCallAt(place)
    ?.signatures.flatMap(({ parameters }) => parameters.map(({ target }) => target))
    .filter(({ name }) => name === document.token(index).text);
}
