import type { Builder } from '../ir/builder.ts';
import type { Declaration } from '../run/result.ts';
import type { InputSpec } from './inputs.ts';
import type { PlotSpec } from './plots.ts';

/** What is known of a script before it runs. The built-ins fill it in as they are lowered. */
export class Manifest {
  declaration: Declaration = { kind: 'indicator', version: 1, title: '', overlay: false, properties: {} };
  readonly inputs: InputSpec[] = [];
  readonly plots: PlotSpec[] = [];
  requests = 0;
  private readonly taken = { input: new Map<string, number>(), plot: new Map<string, number>() };

  /** The title, or where that is taken `title_2`, `title_3` and so on. */
  uniqueKey(of: 'input' | 'plot', title: string): string {
    const taken = this.taken[of];
    let key = title;
    while (taken.has(key)) {
      const count = (taken.get(title) ?? 1) + 1;
      taken.set(title, count);
      key = `${title}_${count}`;
    }
    taken.set(key, 1);
    return key;
  }
}

export const manifestOf = (b: Builder): Manifest => b.shared(Manifest, () => new Manifest());
