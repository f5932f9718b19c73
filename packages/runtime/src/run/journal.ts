/** The undo log of a run's objects. It is `open` only while a bar may be rolled back, so history pays one test. */
export class Journal {
  open = false;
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
    this.open = false;
    for (let undo = this.entries.pop(); undo; undo = this.entries.pop()) undo();
  }
}

/** For what a `varip` holds: it never opens. */
export const NO_ROLLBACK = new Journal();
