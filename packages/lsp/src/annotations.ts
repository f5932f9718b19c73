import { type Comment, lineStartOf, type Node } from '@pyne/parser';
import { type Document, indexAt } from './document.ts';

/** A tag such as `//@param length The number of bars`, with the comment lines that continue it. */
export interface Annotation {
  /** Empty for the plain comments that come first. */
  readonly tag: string;
  /** The parameter or field that it is about, and that name's offset. */
  readonly subject?: { readonly name: string; readonly start: number };
  text: string;
}

export const TAGS = ['description', 'enum', 'field', 'function', 'param', 'returns', 'type', 'variable'] as const;

const TAGGED = /^\/\/\s*@(?:(param|field)\s+(\w+)|(\w+))(.*)/d;

/** The comments that stand on lines of their own directly above an offset's line. */
function commentsAbove({ source, parsed }: Document, offset: number): Comment[] {
  const { comments } = parsed.script;
  const above: Comment[] = [];
  for (let next = offset, index = indexAt(comments, offset); index >= 0; index--) {
    const comment = comments[index] as Comment;
    if (!/^(\r\n?|\n)[ \t]*$/.test(source.slice(comment.end, next))) break;
    if (source.slice(lineStartOf(source, comment.start), comment.start).trim()) break;
    above.push(comment);
    next = comment.start;
  }
  return above.reverse();
}

/** The documentation that a script gives a declaration. */
export function annotationsOf(document: Document, node: Node): Annotation[] {
  const annotations: Annotation[] = [];
  for (const { text, start } of commentsAbove(document, node.start)) {
    const match = TAGGED.exec(text);
    if (match) {
      const [, about, name, tag = about ?? '', rest = ''] = match;
      const subject = name ? { name, start: start + (match.indices?.[2]?.[0] ?? 0) } : undefined;
      annotations.push({ tag, text: rest.trim(), ...(subject && { subject }) });
    } else if (/[\p{L}\p{N}]/u.test(text) && !/^\/\/\s*(pyne-|#(end)?region)/.test(text)) {
      if (annotations.length === 0) annotations.push({ tag: '', text: '' });
      const last = annotations.at(-1) as Annotation;
      last.text = `${last.text}\n${text.slice(2).trim()}`.trim();
    }
  }
  return annotations;
}
