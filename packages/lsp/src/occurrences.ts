import { type CheckedNode, type Module, Probe, partsOf, pathOf, type Variable } from '@pyne/checker';
import {
  type Call,
  type Identifier,
  isName,
  type Node,
  type Span,
  type Statement,
  TokenKind,
  visit,
} from '@pyne/parser';
import type { Position } from 'vscode-languageserver';
import type { Analysis } from './analysis.ts';
import { namedParameters, signatureOf } from './calls.ts';
import { indexAt, touches } from './document.ts';
import { Place } from './place.ts';
import { builtinTarget, fieldTarget, functionTarget, parameterTarget, type Target, variableTarget } from './targets.ts';

/** A name in a document. */
export interface Occurrence extends Span {
  /** One, or several in a function that is called with arguments of several types. */
  readonly targets: [Target, ...Target[]];
  role: 'declaration' | 'write' | 'read';
  /** The call of which it is the function. */
  call?: Call;
}

/** Gathers the names of one top-level statement. */
class Collector {
  readonly found = new Map<number, Occurrence>();
  private readonly module: Module;
  private readonly own = new Set<Node>();

  constructor(private readonly analysis: Analysis) {
    this.module = analysis.module;
  }

  private add(node: Node, target: Target, role: Occurrence['role'] = 'read'): Occurrence {
    const { start, end } = node.kind === 'Member' ? node.property : node;
    const known = this.found.get(start);
    known?.targets.push(target);
    if (known && role !== 'read') known.role = role;
    const occurrence = known ?? { start, end, targets: [target], role };
    this.found.set(start, occurrence);
    return occurrence;
  }

  private declare(variable: Variable | undefined): void {
    if (variable) this.add(variable.syntax, variableTarget(variable), 'declaration');
  }

  private namespaces(node: Node): void {
    for (let inner = node; inner.kind === 'Member'; inner = inner.object) {
      const path = pathOf(inner.object) ?? [];
      this.add(inner.object, { kind: 'namespace', name: path.at(-1) ?? '', path: path.join('.') });
    }
  }

  private call(syntax: Call, target: Target): void {
    this.add(syntax.callee, target).call = syntax;
    if (!syntax.arguments.some(({ name }) => name)) return;
    const signature = signatureOf(this.analysis, target);
    for (const { name } of syntax.arguments) {
      const parameter = signature?.parameters.find(({ target }) => target.name === name?.name);
      if (name && parameter) this.add(name, parameter.target);
    }
  }

  private note(node: CheckedNode): void {
    // A call is bound if what stands before its dot is among its values.
    const bound = ({ callee, start }: Call) =>
      callee.kind === 'Member' &&
      partsOf(node).some(({ syntax }) => this.own.has(syntax) && syntax.start >= start && syntax.end < callee.end);
    switch (node.kind) {
      case 'read':
        this.add(node.syntax, variableTarget(node.variable));
        break;
      case 'field':
        this.add(node.syntax, fieldTarget(node.object.type, node.field));
        break;
      case 'builtin':
      case 'constant':
        if (!node.builtin) return;
        this.add(node.syntax, builtinTarget(node.builtin));
        this.namespaces(node.syntax);
        break;
      case 'builtinCall':
        if (!bound(node.syntax)) this.namespaces(node.syntax.callee);
        this.call(node.syntax, {
          ...builtinTarget(node.builtin),
          overload: node.overload,
          bound: bound(node.syntax),
        });
        break;
      case 'functionCall':
        this.call(node.syntax, { ...functionTarget(node.instance.function), bound: bound(node.syntax) });
        break;
      case 'construct':
        this.call(node.syntax, { kind: 'maker', name: 'new', owner: node.type });
        break;
      case 'declare':
        this.declare(node.variable);
        break;
      case 'unpack':
        node.variables.forEach(this.declare, this);
        break;
      case 'for':
        this.declare(node.counter);
        break;
      case 'forIn':
        [node.key, node.item].forEach(this.declare, this);
        break;
      case 'assign':
        this.add(node.syntax.target, variableTarget(node.variable), 'write');
        break;
      case 'assignField':
        this.add(node.syntax.target, fieldTarget(node.target.object.type, node.target.field), 'write');
        break;
    }
  }

  /** Notes what a definition declares, and gives the checked code of a statement. */
  private rootsOf(statement: Statement): readonly CheckedNode[] {
    const { body, functions, types } = this.module;
    if (statement.kind === 'FunctionDeclaration') {
      const fn = functions.get(statement.name.name)?.find(({ syntax }) => syntax === statement);
      if (!fn) return [];
      this.add(statement.name, functionTarget(fn), 'declaration');
      for (const each of fn.parameters) this.add(each.syntax.name, parameterTarget(fn, each), 'declaration');
      return [...fn.instances.values()].flatMap(({ body }) => body.statements);
    }
    if (statement.kind === 'Import' && statement.alias) {
      this.add(statement.alias, { kind: 'import', name: statement.alias.name, syntax: statement }, 'declaration');
    }
    const owner = 'name' in statement && typeof statement.name === 'object' && types.get(statement.name.name);
    if (owner && owner.syntax === statement) {
      this.add(statement.name, { kind: 'type', name: owner.name, type: owner }, 'declaration');
      const parts: readonly { readonly name: Identifier }[] =
        owner.kind === 'enum' ? owner.syntax.members : owner.syntax.fields;
      parts.forEach(({ name }, i) => {
        const field = owner.kind === 'object' && owner.fields[i];
        if (field) this.add(name, fieldTarget(owner, field), 'declaration');
        else if (owner.kind === 'enum') this.add(name, { kind: 'member', name: name.name, owner }, 'declaration');
      });
    }
    return body.filter(({ syntax }) => syntax === statement);
  }

  checked(statement: Statement): void {
    const pending = [...this.rootsOf(statement)].reverse();
    for (let node = pending.pop(); node; node = pending.pop()) {
      // A call's parts include the defaults of its parameters, which are written elsewhere.
      if (!this.own.has(node.syntax)) continue;
      this.note(node);
      for (const part of partsOf(node)) pending.push(part);
    }
  }

  /** Notes the names of types, and learns which nodes are the statement's own. */
  written(statement: Statement): void {
    const probe = new Probe(this.module, statement.start);
    visit(statement, {
      enter: (node) => this.own.add(node),
      TypeName: ({ path }) => {
        const [last, type] = [path.at(-1), probe.type(path.map(({ name }) => name))];
        if (last && type && type.kind !== 'unknown') this.add(last, { kind: 'type', name: last.name, type });
      },
    });
  }

  /** Looks up, by their tokens, the names that the checked tree leaves out: mostly those of code with errors. */
  rest(statement: Statement): void {
    const { document } = this.analysis;
    const identifiers = new Set([...this.own].flatMap(({ kind, start }) => (kind === 'Identifier' ? start : [])));
    const last = document.tokenIndex(statement.end - 1);
    for (let index = document.tokenIndex(statement.start); index <= last; index++) {
      const token = document.token(index);
      const { start, end } = token;
      if (this.found.has(start) || token.text === 'na') continue;
      if (token.kind !== TokenKind.name && !(isName(token) && identifiers.has(start))) continue;
      const place = new Place(this.analysis, document, index);
      const [target] = namedParameters(place) ?? place.meanings();
      if (!target) continue;
      const declared = target.kind === 'variable' && target.variable.syntax.start === start;
      const written = document.token(index + 1).kind === TokenKind.reassign;
      const role = declared && target.variable.module === this.module ? 'declaration' : written ? 'write' : 'read';
      this.found.set(start, { start, end, targets: [target], role });
    }
  }
}

const cache = new WeakMap<Analysis, Map<Statement, readonly Occurrence[]>>();

function occurrencesIn(analysis: Analysis, statement: Statement): readonly Occurrence[] {
  const known = cache.get(analysis) ?? new Map<Statement, readonly Occurrence[]>();
  cache.set(analysis, known);
  let occurrences = known.get(statement);
  if (!occurrences) {
    const collector = new Collector(analysis);
    collector.written(statement);
    collector.checked(statement);
    collector.rest(statement);
    occurrences = [...collector.found.values()].sort((a, b) => a.start - b.start);
    known.set(statement, occurrences);
  }
  return occurrences;
}

/** The names, in source order, of the top-level statements that touch a span and whose text holds a word. */
export function occurrencesOf(analysis: Analysis, { span, word }: { span?: Span; word?: string } = {}): Occurrence[] {
  const { document } = analysis;
  return document.parsed.script.body
    .filter((node) => !span || (node.start <= span.end && node.end >= span.start))
    .filter((node) => !word || document.text(node).includes(word))
    .flatMap((statement) => occurrencesIn(analysis, statement));
}

export function occurrenceAt(analysis: Analysis, position: Position): Occurrence | undefined {
  const offset = analysis.document.offset(position);
  const near = occurrencesOf(analysis, { span: { start: offset, end: offset } });
  const occurrence = near[indexAt(near, offset)];
  return occurrence && touches(occurrence, offset) ? occurrence : undefined;
}
