const MAX_ENTRIES = 10_000;

/** Messages can be 40,960 characters long, so their total is bounded too. */
const MAX_CHARACTERS = 10_000_000;

/** The latest of a run's alerts or logs. Nothing in it is rolled back. */
export class Backlog<Entry extends { readonly message: string }> {
  /** How many there have been, and how many of the oldest are gone. */
  total = 0;
  dropped = 0;
  private readonly ring: (Entry | undefined)[] = [];
  private characters = 0;

  add(entry: Entry): void {
    this.characters += entry.message.length;
    while (this.total - this.dropped >= MAX_ENTRIES || this.characters > MAX_CHARACTERS) {
      const slot = this.dropped++ % MAX_ENTRIES;
      this.characters -= this.ring[slot]?.message.length ?? 0;
      this.ring[slot] = undefined;
    }
    this.ring[this.total++ % MAX_ENTRIES] = entry;
  }

  /** Those that are left of the entries after the first `count`, oldest first. */
  after(count: number): Entry[] {
    const from = Math.max(count, this.dropped);
    return Array.from({ length: this.total - from }, (_, i) => this.ring[(from + i) % MAX_ENTRIES] as Entry);
  }
}
