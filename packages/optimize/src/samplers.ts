import type { Random } from '@pyne/data';
import { type Point, type Space, sizeOf } from './space.ts';

export interface Scored {
  readonly point: Point;
  readonly score: number | null;
}

/**
 * Gives the next round of points, from the scores of all the earlier rounds: at least one and at most `room`, and none
 * twice. A round's size never depends on the number of workers, and so a study does not.
 */
export type Sampler = (history: readonly Scored[], room: number) => Point[];

/** The most points in a round, which bounds what is in flight. */
const ROUND = 4096;

/** The point of this rank in a grid whose last axis changes fastest. */
function pointAt(space: Space, rank: number): Point {
  let rest = rank;
  const digits = space.toReversed().map(({ size }) => {
    const digit = rest % size;
    rest = Math.floor(rest / size);
    return digit;
  });
  return digits.reverse();
}

export const gridSampler =
  (space: Space): Sampler =>
  (history, room) =>
    Array.from({ length: Math.min(room, ROUND) }, (_, i) => pointAt(space, history.length + i));

/** The points of a space that have not been tried. */
export class Untried {
  private readonly taken = new Set<string>();
  private readonly size: number;
  /** The moved entries of a shuffle of the ranks, of which `dealt` are used. */
  private readonly moved = new Map<number, number>();
  private dealt = 0;

  constructor(
    private readonly space: Space,
    private readonly random: Random,
  ) {
    this.size = sizeOf(space);
  }

  has(point: Point): boolean {
    return !this.taken.has(point.join());
  }

  take(point: Point): Point {
    this.taken.add(point.join());
    return point;
  }

  takeAny(): Point {
    for (;;) {
      const point = this.size > 2 ** 24 ? this.space.map(({ size }) => this.below(size)) : this.deal();
      if (this.has(point)) return this.take(point);
    }
  }

  private below(limit: number): number {
    return Math.floor(this.random.uniform() * limit);
  }

  /** A step of Fisher and Yates's shuffle, so that the last points of a small space cost no more than the first. */
  private deal(): Point {
    const { moved } = this;
    const place = this.dealt + this.below(this.size - this.dealt);
    const rank = moved.get(place) ?? place;
    moved.set(place, moved.get(this.dealt) ?? this.dealt);
    moved.delete(this.dealt++);
    return pointAt(this.space, rank);
  }
}

export function randomSampler(space: Space, random: Random): Sampler {
  const untried = new Untried(space, random);
  return (_, room) => Array.from({ length: Math.min(room, ROUND) }, () => untried.takeAny());
}
