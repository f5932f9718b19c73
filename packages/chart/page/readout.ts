import { type ChartDescription, DISPLAY } from '../src/description.ts';
import type { Layout } from '../src/options.ts';
import { pricesAt, readingsAt } from '../src/paint/readings.ts';
import type { Rectangle } from '../src/paint/sheet.ts';
import { css } from '../src/theme.ts';
import { formatClock } from '../src/wording.ts';

function node(tag: string, ...children: (string | Node)[]): HTMLElement {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

/** A drawing's tooltip under the pointer, or else the values of the bar there. */
function contentAt(chart: ChartDescription, { frames, tooltips }: Layout, x: number, y: number): (string | Node)[] {
  const holds = ({ left, top, width, height }: Rectangle) =>
    x >= left && x <= left + width && y >= top && y <= top + height;
  const frame = frames.find(({ box }) => holds(box));
  if (!frame) return [];
  const tooltip = tooltips.findLast(holds);
  if (tooltip) return [tooltip.text];
  const bar = Math.round(frame.span.from + (x - frame.box.left) / frame.step);
  const clock = chart.time[bar];
  if (clock === undefined) return [];
  const readings = [
    ...pricesAt(chart, bar),
    ...chart.panes.flatMap((pane) => readingsAt(chart, pane, bar, DISPLAY.dataWindow)),
  ];
  const rows = readings.map(({ name, text, color }) => {
    const value = node('b', text);
    value.style.color = css(color);
    return node('div', value, name || 'Plot');
  });
  return [node('div', `${formatClock(clock, chart.intraday)} · bar ${chart.firstBar + bar}`), ...rows];
}

export function followPointer(element: HTMLElement, chart: ChartDescription, layout: () => Layout): void {
  const readout = document.body.appendChild(Object.assign(node('div'), { className: 'readout', hidden: true }));
  element.addEventListener('pointermove', ({ offsetX, offsetY, clientX, clientY }) => {
    const content = contentAt(chart, layout(), offsetX, offsetY);
    readout.replaceChildren(...content);
    readout.hidden = content.length === 0;
    const left = clientX > innerWidth / 2 ? clientX - readout.offsetWidth - 20 : clientX + 20;
    const top = Math.max(0, Math.min(clientY + 20, innerHeight - readout.offsetHeight));
    Object.assign(readout.style, { left: `${left}px`, top: `${top}px` });
  });
  element.addEventListener('pointerleave', () => {
    readout.hidden = true;
  });
}
