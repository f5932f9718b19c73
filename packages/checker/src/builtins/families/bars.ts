import type { Section } from '../section.ts';

/** The current bar, and the chart that it is on. */
export const bars: readonly Section[] = [
  {
    variables: {
      open: ['float', 'The first price of the bar.'],
      high: ['float', 'The highest price of the bar so far.'],
      low: ['float', 'The lowest price of the bar so far.'],
      close: ['float', 'The last price of the bar, which changes until a live bar closes.'],
      volume: ['float', 'The amount traded in the bar, or na if the symbol reports none.'],
      hl2: ['float', 'The mean of high and low.'],
      hlc3: ['float', 'The mean of high, low and close.'],
      ohlc4: ['float', 'The mean of open, high, low and close.'],
      bar_index: ['int', 'The number of the bar, from 0 at the start of the data.'],
      'barstate.isconfirmed': ['bool', 'Whether this is the closing update of the bar; always true on history.'],
      'barstate.isfirst': ['bool', 'Whether this is the first bar of the data.'],
      'barstate.ishistory': ['bool', 'Whether the bar had closed before the script started.'],
      'barstate.islast': ['bool', 'Whether this is the newest bar; true on every live bar.'],
      'barstate.isnew': ['bool', 'Whether this is the first update of the bar; always true on history.'],
      'barstate.isrealtime': ['bool', 'Whether the bar is live and not history.'],
    },
  },
  {
    since: 4,
    variables: {
      'barstate.islastconfirmedhistory': ['bool', 'Whether this is the last bar of history, before any live one.'],
    },
  },
  {
    since: 5,
    variables: {
      hlcc4: ['float', 'The mean of high, low and twice the close.'],
      last_bar_index: ['int', 'The index of the newest bar, known from the first bar on.'],
      last_bar_time: ['int', 'The opening time of the newest bar, known from the first bar on.'],
      'chart.bg_color': ['input color', "The colour of the chart's background."],
      'chart.fg_color': ['input color', "A colour that is easy to read on the chart's background."],
      'chart.is_heikinashi': ['simple bool', 'Whether the bars are Heikin-Ashi candles.'],
      'chart.is_kagi': ['simple bool', 'Whether the bars are Kagi lines.'],
      'chart.is_linebreak': ['simple bool', 'Whether the bars are those of a line break chart.'],
      'chart.is_pnf': ['simple bool', 'Whether the bars are point and figure columns.'],
      'chart.is_range': ['simple bool', 'Whether the bars are range bars.'],
      'chart.is_renko': ['simple bool', 'Whether the bars are Renko bricks.'],
      'chart.is_standard': ['simple bool', 'Whether the bars hold real prices, not synthetic ones.'],
      'chart.left_visible_bar_time': ['input int', 'The opening time of the leftmost bar in view.'],
      'chart.right_visible_bar_time': ['input int', 'The opening time of the rightmost bar in view.'],
    },
  },
  {
    since: 6,
    variables: {
      ask: ['float', 'The lowest price at which someone offers to sell; na except on the "1T" timeframe.'],
      bid: ['float', 'The highest price at which someone offers to buy; na except on the "1T" timeframe.'],
      aggressor_side: ['string', 'The side that initiated a trade; na without tick data. Its type is not confirmed.'],
    },
  },
];
