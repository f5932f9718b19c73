import {
  type Binder,
  BUILTIN_TYPES,
  builtinsFor,
  type Expression,
  fieldsOf,
  type Module,
  Probe,
  pathOf,
  type Type,
} from '@pyne/checker';
import { children, isName, type Node, parse, type Span, type Expression as Syntax, TokenKind } from '@pyne/parser';
import type { Analysis } from './analysis.ts';
import { type Document, indexAt, touches } from './document.ts';
import {
  builtinTarget,
  fieldTarget,
  functionsOf,
  functionTarget,
  isCallable,
  type Target,
  variableTarget,
} from './targets.ts';

/** The nodes that hold an offset, outermost first. */
export function nodesAt({ parsed: { script } }: Document, offset: number): Node[] {
  const nodes: Node[] = [];
  for (let node: Node | undefined = script; node; ) {
    nodes.push(node);
    const parts = children(node);
    const part: Node | undefined = parts[indexAt(parts, offset)];
    node = part && touches(part, offset) ? part : undefined;
  }
  return nodes;
}

const declares = (node: Node): node is Binder =>
  node.kind === 'VariableDeclaration' || node.kind === 'TupleDeclaration' || node.kind === 'InvalidStatement';

/** What declares the local variables that are visible at an offset, and the variable whose name stands there. */
function bindersAt(nodes: readonly Node[], offset: number): Binder[] {
  return nodes.flatMap((node, i): Binder[] => {
    const [child, last] = [nodes[i + 1], i === nodes.length - 2];
    if (node.kind === 'Block')
      return (node.body as readonly Node[]).filter(declares).filter((each) => each.end < offset);
    if (node.kind === 'FunctionDeclaration') return child === node.body ? [node] : [];
    if (node.kind === 'For') return child === node.body || child === node.counter ? [node] : [];
    if (node.kind === 'ForIn') return child && child !== node.collection ? [node] : [];
    return declares(node) && last && child?.kind === 'Identifier' && !('value' in node && node.value === child)
      ? [node]
      : [];
  });
}

/** The built-in names and inner namespaces that follow a prefix such as `ta.`. */
function builtinsUnder({ script: { version } }: Module, prefix: string): Target[] {
  const namespaces = new Set<string>();
  const targets: Target[] = [];
  for (const builtin of builtinsFor(version).all()) {
    if (!builtin.name.startsWith(prefix)) continue;
    const dot = builtin.name.indexOf('.', prefix.length);
    if (dot < 0) targets.push(builtinTarget(builtin));
    else namespaces.add(builtin.name.slice(prefix.length, dot));
  }
  for (const name of namespaces) targets.push({ kind: 'namespace', name, path: prefix + name });
  return targets;
}

const typeTargets = (types: Iterable<readonly [string, Type]>): Target[] =>
  [...types].map(([name, type]) => ({ kind: 'type', name, type }));

const exportsOf = (library: Module): Target[] => [
  ...functionsOf(library)
    .filter(({ syntax }) => syntax.exported)
    .map(functionTarget),
  ...typeTargets([...library.types].filter(([, { syntax }]) => syntax.exported)),
  ...[...library.globals.values()].filter(({ declaration }) => declaration?.syntax.exported).map(variableTarget),
];

function staticsOf(owner: Type | undefined): Target[] {
  if (owner?.kind === 'enum') return owner.members.map(({ name }) => ({ kind: 'member', name, owner }));
  return owner?.kind === 'object' ? ['new', 'copy'].map((name) => ({ kind: 'maker', name, owner })) : [];
}

/** A token of a document, and what a name could mean there. It reads tokens, so it works in a broken statement. */
export class Place {
  #probe: Probe | undefined;

  /** The analysis may be of another version of the document, if they agree before the token's line. */
  constructor(
    readonly analysis: Analysis,
    readonly document: Document,
    readonly index: number,
  ) {}

  private get probe(): Probe {
    if (!this.#probe) {
      const { start } = this.document.token(this.index);
      const nodes = nodesAt(this.document, start);
      this.#probe = new Probe(this.analysis.module, nodes[1]?.start ?? start, bindersAt(nodes, start));
    }
    return this.#probe;
  }

  /** The first token of the chain of names, calls and brackets that ends with the token `last`. */
  private chainStart(last: number): number {
    const { document } = this;
    for (let index = last; ; ) {
      const { kind, partner } = document.token(index);
      if (kind === TokenKind.closeType) {
        while (index > 0 && document.token(index).kind !== TokenKind.openType) index--;
        index--;
      } else if (partner >= 0 && partner < index) {
        const before = document.token(partner - 1);
        const chained = before.kind === TokenKind.name || ')]>'.includes(before.kind);
        if (!chained || document.token(partner).indent >= 0) return partner;
        index = partner - 1;
      } else if (document.followsDot(index)) index -= 2;
      else return index;
    }
  }

  private syntaxOf(span: Span): Syntax | undefined {
    const [statement] = parse(`(${this.document.text(span)})`).script.body;
    const outer = statement?.kind === 'ExpressionStatement' ? statement.expression : undefined;
    return outer?.kind === 'Parenthesized' ? outer.expression : undefined;
  }

  private chainTo(last: number): Syntax | undefined {
    const { document } = this;
    return this.syntaxOf({ start: document.token(this.chainStart(last)).start, end: document.token(last).end });
  }

  /** The checked value of the chain that ends with a token of the same line of code. */
  valueTo(last: number): Expression | undefined {
    const syntax = this.chainTo(last);
    return syntax && this.probe.value(syntax);
  }

  private members(): Target[] {
    const { probe, analysis } = this;
    const syntax = this.chainTo(this.index - 2);
    if (!syntax) return [];
    const { type } = probe.value(syntax);
    const { own, builtins } = probe.methods(type);
    const path = pathOf(syntax);
    const library = path && analysis.module.imports.get(path.join('.'));
    return [
      ...fieldsOf(type).map((field) => fieldTarget(type, field)),
      ...[...own.map(functionTarget), ...builtins.map(builtinTarget)].map((method) => ({ ...method, bound: true })),
      ...(type.kind === 'object' ? [{ kind: 'maker', name: 'copy', owner: type, bound: true } as const] : []),
      ...(library ? exportsOf(library) : []),
      ...(path ? [...staticsOf(probe.type(path)), ...builtinsUnder(analysis.module, `${path.join('.')}.`)] : []),
    ];
  }

  /** What the script declares or imports, apart from variables. */
  private definitions(): Target[] {
    const { types, script } = this.analysis.module;
    const imports = script.body.filter((node) => node.kind === 'Import');
    return [
      ...this.probe.functions().map(functionTarget),
      ...typeTargets(types),
      ...imports.map((syntax): Target => ({ kind: 'import', name: syntax.alias?.name ?? syntax.name, syntax })),
    ];
  }

  /** All that can stand at the token, the nearest first. A name narrows the work, not the result. */
  candidates(name?: string): Target[] {
    if (this.document.followsDot(this.index)) return this.members();
    const { module } = this.analysis;
    const variables = name === undefined ? this.probe.variables() : [this.probe.variable(name) ?? []].flat();
    const plain = [...BUILTIN_TYPES].filter(([name]) => module.script.version >= 4 && !name.includes('.'));
    return [
      ...variables.map(variableTarget),
      ...this.definitions(),
      ...builtinsUnder(module, ''),
      ...typeTargets(plain),
    ];
  }

  /** What the token itself may mean, by its name and by what follows it. */
  meanings(): Target[] {
    const { text } = this.document.token(this.index);
    const next = this.document.token(this.index + 1);
    const named = this.candidates(text).filter(({ name }) => name === text);
    const follows = next.indent < 0 ? next : undefined;
    const fitting = named.filter((target) => {
      if (follows?.kind === TokenKind.openParen || follows?.kind === TokenKind.openType) return isCallable(target);
      if (follows?.kind === TokenKind.name) return target.kind === 'type';
      if (follows?.kind !== TokenKind.dot) return !isCallable(target);
      // A variable may share its name with a namespace, a type or a library, and both can stand before a dot.
      const member = this.document.token(this.index + 2);
      const [meant] = isName(member) && named.length > 1 ? this.memberAfter() : [];
      if (!meant) return target.kind !== 'builtin';
      const ofValue = meant.kind === 'field' || ('bound' in meant && meant.bound === true);
      if (meant.kind === 'builtin' && !ofValue) return target.kind === 'namespace';
      return ofValue === ['variable', 'parameter', 'field', 'builtin'].includes(target.kind) && !isCallable(target);
    });
    return fitting.length > 0 ? fitting : named;
  }

  private memberAfter(): Target[] {
    const place = new Place(this.analysis, this.document, this.index + 2);
    const { text } = this.document.token(this.index + 2);
    return place.members().filter(({ name }) => name === text);
  }
}
