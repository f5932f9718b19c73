import type { Frame, Span } from '../src/paint/frame.ts';

interface Shown {
  readonly frames: readonly Frame[];
  readonly span: Span;
}

/** The wheel zooms about the pointer, and a drag moves. ECharts' own roaming loses steps when options are set anew. */
export function roam(element: HTMLElement, shown: () => Shown, show: (from: number, to: number) => void): void {
  const frameAt = ({ offsetX, offsetY }: MouseEvent) =>
    shown().frames.find(({ box, right, bottom }) => offsetX <= right && offsetY >= box.top && offsetY <= bottom);
  const zoom = (event: WheelEvent) => {
    const frame = frameAt(event);
    if (!frame) return;
    event.preventDefault();
    const { from, to } = shown().span;
    const perPixel = (to - from) / frame.box.width;
    const pivot = from + (event.offsetX - frame.box.left) * perPixel;
    const factor = Math.exp(event.deltaY / (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 600 : 15));
    const moved = (x: number) => pivot + (x - pivot) * factor + event.deltaX * perPixel;
    show(moved(from), moved(to));
  };
  element.addEventListener('wheel', zoom, { passive: false });

  let held: (Span & { readonly x: number; readonly step: number }) | undefined;
  element.addEventListener('pointerdown', (event) => {
    const frame = frameAt(event);
    held = frame && { ...shown().span, x: event.clientX, step: frame.step };
  });
  addEventListener('pointermove', ({ buttons, clientX }) => {
    if (buttons !== 1) held = undefined;
    if (!held) return;
    const bars = (held.x - clientX) / held.step;
    show(held.from + bars, held.to + bars);
  });
}
