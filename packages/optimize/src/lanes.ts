import { setImmediate as pause } from 'node:timers/promises';

/** Repeats a step in several lanes at once, in each until it gives false. The first error ends them all. */
export async function inLanes(count: number, step: () => Promise<boolean>): Promise<void> {
  let failed = false;
  const lane = async () => {
    // Jobs that run in this thread would otherwise keep signals and timers waiting.
    while (!failed && (await step())) await pause();
  };
  await Promise.all(Array.from({ length: count }, lane)).finally(() => {
    failed = true;
  });
}
