/** Keeps what `parse` made of the texts seen lately, and the very last one without a look-up. */
export function remembering<T>(parse: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  let last: readonly [string, T] | undefined;
  return (text) => {
    if (last?.[0] === text) return last[1];
    if (known.size > 1000) known.clear();
    last = [text, known.get(text) ?? parse(text)];
    known.set(...last);
    return last[1];
  };
}
