import type { Section } from '../section.ts';

const BAR_FIGURE = '(footprint id) -> float';
const BAR_ROW = '(footprint id) -> volume_row';
const ROW_FIGURE = '(volume_row id) -> float';
const ROW_TEST = '(volume_row id) -> bool';

/** A bar's volume, split by price and by side. */
export const footprints: readonly Section[] = [
  {
    since: 6,
    functions: {
      'request.footprint': [
        '(simple int ticks_per_row, simple float va_percent = 70, simple float imbalance_percent = 300) -> footprint',
        "The bar's buying and selling volume in rows of `ticks_per_row` ticks, or na without such data.",
      ],
      'footprint.buy_volume': [BAR_FIGURE, 'The buying volume of the whole bar.'],
      'footprint.sell_volume': [BAR_FIGURE, 'The selling volume of the whole bar.'],
      'footprint.total_volume': [BAR_FIGURE, "The bar's buying plus its selling volume."],
      'footprint.delta': [BAR_FIGURE, "The bar's buying minus its selling volume."],
      'footprint.get_row_by_price': [
        '(footprint id, float price) -> volume_row',
        'The row that covers `price`, or na.',
      ],
      'footprint.poc': [BAR_ROW, 'The point of control: the row with the most volume.'],
      'footprint.rows': ['(footprint id) -> array<volume_row>', 'A new array of all the rows, lowest first.'],
      'footprint.vah': [BAR_ROW, 'The highest row of the value area.'],
      'footprint.val': [BAR_ROW, 'The lowest row of the value area.'],
      'volume_row.buy_volume': [ROW_FIGURE, 'The buying volume of the row.'],
      'volume_row.sell_volume': [ROW_FIGURE, 'The selling volume of the row.'],
      'volume_row.total_volume': [ROW_FIGURE, "The row's buying plus its selling volume."],
      'volume_row.delta': [ROW_FIGURE, "The row's buying minus its selling volume."],
      'volume_row.down_price': [ROW_FIGURE, 'The price at the bottom of the row.'],
      'volume_row.up_price': [ROW_FIGURE, 'The price at the top of the row.'],
      'volume_row.has_buy_imbalance': [
        ROW_TEST,
        "Whether the row's buying outweighs the selling of the row below by the imbalance percentage.",
      ],
      'volume_row.has_sell_imbalance': [
        ROW_TEST,
        "Whether the row's selling outweighs the buying of the row above by the imbalance percentage.",
      ],
    },
  },
];
