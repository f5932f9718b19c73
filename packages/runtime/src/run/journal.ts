/** The undo log of a run's objects. It is `open` only while a bar may be rolled back, so history pays one test. */
export class Journal {
  /** A number, since V8 would test a flag in a field for every kind of falsehood. */
  open: 0 | 1 = 0;
  private readonly entries: (() => void)[] = [];

  /** Notes a property or element that is about to change. Call it only while the journal is open. */
  remember<Target extends object>(target: Target, key: keyof Target): void {
    const value = target[key];
    this.entries.push(() => {
      target[key] = value;
    });
  }

  /** Notes how to undo a change that is more than one property. Call it only while the journal is open. */
  onUndo(undo: () => void): void {
    this.entries.push(undo);
  }

  rollBack(): void {
    this.open = 0;
    for (let undo = this.entries.pop(); undo; undo = this.entries.pop()) undo();
  }
}

/** For what a `varip` holds: it never opens. */
export const NO_ROLLBACK = new Journal();
