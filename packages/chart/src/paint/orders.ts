import { BLUE, DOWN, THEMES, withAlpha } from '../theme.ts';
import { formatCount } from '../wording.ts';
import type { Frame } from './frame.ts';
import { crisp, measure, polygon, type Rectangle, rectangle, type Sheet, segment } from './sheet.ts';
import { paintSymbol } from './symbols.ts';

const EXIT = 0xd500f9ff;

/** Past this many in view, orders go without their names and sizes. */
const MAX_CAPTIONS = 40;

const overlap = (a: Rectangle, b: Rectangle): boolean =>
  a.left < b.left + b.width && b.left < a.left + a.width && a.top < b.top + b.height && b.top < a.top + a.height;

/** Room for a caption on one side of a bar, clear of the candles beside it and of the captions before it. */
function roomFor(
  frame: Frame,
  bar: number,
  away: number,
  size: ReturnType<typeof measure>,
  taken: readonly Rectangle[],
): Rectangle {
  const reach = Math.ceil(size.width / 2 / frame.step);
  let edge = frame.beside(bar, away < 0) + away * 15;
  for (let other = Math.max(0, bar - reach); other <= bar + reach; other++) {
    if (away * frame.beside(other, away < 0) > away * edge) edge = frame.beside(other, away < 0);
  }
  const left = Math.max(frame.box.left + 2, Math.min(frame.right - size.width - 2, frame.x(bar) - size.width / 2));
  const room = { ...size, left, top: away < 0 ? edge - size.height : edge };
  while (taken.some((other) => overlap(other, room))) room.top += away * 4;
  return { ...room, top: Math.max(frame.box.top, Math.min(frame.bottom - size.height, room.top)) };
}

/** An arrow below the bar for each purchase and above it for each sale, and a notch at the price. */
export function paintOrders(sheet: Sheet, frame: Frame): void {
  const { span, chart } = frame;
  const theme = THEMES[chart.theme];
  const fills = chart.fills.filter(({ bar }) => bar >= span.from && bar <= span.to);
  const captioned = fills.length <= MAX_CAPTIONS;
  const size = captioned ? 13 : 8;
  const taken: Rectangle[] = [];
  for (const { bar, price, qty, opens, text } of fills) {
    const away = qty > 0 ? 1 : -1;
    const color = opens ? (qty > 0 ? BLUE : DOWN) : EXIT;
    const [x, y, level] = [frame.x(bar), frame.beside(bar, qty < 0) + (away * size) / 2, frame.y(price)];
    paintSymbol(sheet, qty > 0 ? 'arrowup' : 'arrowdown', [x, y], size, color);
    const amount = `${qty > 0 ? '+' : ''}${formatCount(Number(qty.toPrecision(Math.abs(qty) < 1000 ? 4 : 12)))}`;
    sheet.tooltips.push({
      left: x - 8,
      top: y - 8,
      width: 16,
      height: 16,
      text: `${text} ${amount} at ${formatCount(price)}`,
    });
    if (!captioned) continue;
    sheet.fill(
      color,
      polygon([
        [x - 1, level],
        [x - 7, level - 4],
        [x - 7, level + 4],
      ]),
    );
    const caption = qty > 0 ? `${text}\n${amount}` : `${amount}\n${text}`;
    const lettering = { size: 10, color: theme.text };
    const room = roomFor(frame, bar, away, measure(caption, lettering), taken);
    const { left, top, width, height } = room;
    taken.push(room);
    sheet.stroke({ color, style: 'dotted' }, segment(crisp(x), y, crisp(x), away < 0 ? top + height : top));
    sheet.fill(withAlpha(theme.background, 170), rectangle(left, top, left + width, top + height));
    sheet.textIn(caption, room, lettering, [0, 0]);
  }
}
