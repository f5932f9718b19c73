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

interface Branch<T> {
  readonly next: Map<unknown, Branch<T>>;
  result?: T;
}

/** The same for a function of several plain values, which a scanner calls with the same few on every bar. */
export function rememberingCalls<Values extends unknown[], T>(work: (...values: Values) => T): typeof work {
  const root: Branch<T> = { next: new Map() };
  let size = 0;
  return (...values) => {
    if (size > 10_000) {
      root.next.clear();
      size = 0;
    }
    let branch = root;
    for (const value of values) {
      let next = branch.next.get(value);
      if (!next) {
        next = { next: new Map() };
        branch.next.set(value, next);
        size++;
      }
      branch = next;
    }
    branch.result ??= work(...values);
    return branch.result;
  };
}
