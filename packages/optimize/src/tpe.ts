// The tree-structured Parzen estimator of Bergstra, Bardenet, Bengio and Kégl (2011), with kernels over whole points.
import type { Random } from '@pyne/data';
import { type Sampler, type Scored, Untried } from './samplers.ts';
import type { Axis, Point, Space } from './space.ts';

/** How many random points come first. */
const START = 10;
/** How many points are drawn for each that is tried. */
const CANDIDATES = 12;
/** The most points that stand for the good and for the other trials, so that a trial costs the same however many went before. */
const GOOD = 16;
const OTHERS = 48;
/** How often a kernel keeps its own choice on an axis that has no order. */
const LOYALTY = 0.75;

const isOrdered = (axis: Axis): boolean =>
  !('choices' in axis) || axis.choices.every((each) => typeof each === 'number');

/** A mixture of a kernel around each point and one uniform part. */
class Density {
  /** The deviation along each axis, in steps. 0 stands for an axis without order. */
  private readonly widths: readonly number[];
  /** The height of a kernel's peak, against the uniform density. */
  private readonly peak: number;

  constructor(
    private readonly space: Space,
    private readonly points: readonly Point[],
    seen: number,
  ) {
    this.widths = space.map((axis, i) => {
      if (!isOrdered(axis)) return 0;
      const mean = points.reduce((sum, point) => sum + (point[i] as number), 0) / points.length;
      const variance = points.reduce((sum, point) => sum + ((point[i] as number) - mean) ** 2, 0) / points.length;
      const scott = Math.sqrt(variance) * points.length ** (-1 / (space.length + 4));
      return Math.max(0.8, scott, axis.size / Math.min(seen, 100));
    });
    this.peak = space.reduce((peak, { size }, i) => {
      const width = this.widths[i] as number;
      return peak * Math.max(1, width ? size / (width * Math.sqrt(2 * Math.PI)) : size * LOYALTY);
    }, 1);
  }

  draw(random: Random): Point {
    // The better a point, the more often it is the centre.
    const centre = this.points[Math.floor(random.uniform() ** 2 * this.points.length)] as Point;
    return this.space.map(({ size }, i) => {
      const [own, width] = [centre[i] as number, this.widths[i] as number];
      if (!width) return random.uniform() < LOYALTY ? own : Math.floor(random.uniform() * size);
      const index = Math.abs(Math.round(own + width * random.normal()));
      return Math.max(0, Math.min(index, 2 * (size - 1) - index));
    });
  }

  at(point: Point): number {
    const { widths, points } = this;
    let sum = 0;
    for (const centre of points) {
      let distance = 0;
      for (let i = 0; i < widths.length; i++) {
        const gap = (point[i] as number) - (centre[i] as number);
        const width = widths[i] as number;
        if (gap !== 0) distance += width ? (0.5 * gap * gap) / (width * width) : 1.5;
      }
      if (distance < 20) sum += Math.exp(-distance);
    }
    return (1 + sum * this.peak) / (points.length + 1);
  }
}

export function tpeSampler(space: Space, random: Random): Sampler {
  const untried = new Untried(space, random);
  let best: Scored[] = [];
  let read = 0;

  return (history, room) => {
    const seen = history.length;
    best = [...best, ...history.slice(read).filter(({ score }) => score !== null)]
      .sort((a, b) => (b.score as number) - (a.score as number))
      .slice(0, GOOD);
    read = seen;
    // Rounds grow with the study: a short one learns often, and a long one keeps many workers busy.
    const length = Math.min(room, seen === 0 ? START : Math.min(1024, Math.max(2, Math.floor(seen / 8))));
    const leaders = best.slice(0, Math.max(2, Math.ceil(seen / 8)));
    if (leaders.length === 0) return Array.from({ length }, () => untried.takeAny());
    const pick = () => history[Math.floor(random.uniform() * seen)] as Scored;
    const rest = (seen > OTHERS ? Array.from({ length: OTHERS }, pick) : history).filter(
      (each) => !leaders.includes(each),
    );
    const [good, other] = [leaders, rest].map(
      (group) =>
        new Density(
          space,
          group.map(({ point }) => point),
          seen,
        ),
    ) as [Density, Density];

    return Array.from({ length }, () => {
      // One trial in ten looks elsewhere, lest the study settle on the first hill that it finds.
      if (random.uniform() < 0.1) return untried.takeAny();
      let chosen: Point | undefined;
      for (let i = 0, highest = -1; i < CANDIDATES; i++) {
        const point = good.draw(random);
        const promise = untried.has(point) ? good.at(point) / other.at(point) : -1;
        if (promise > highest) [chosen, highest] = [point, promise];
      }
      return chosen ? untried.take(chosen) : untried.takeAny();
    });
  };
}
