import { named, type Section } from '../section.ts';

const HEAD =
  'const string title, const string shorttitle?, const bool overlay = false, v4 const string:format. format = format.inherit, const int precision?, const scale_type scale?';
const COUNTS =
  'v4 const bool explicit_plot_zorder = false, v4 const int max_lines_count = 50, v4 const int max_labels_count = 50, v4 const int max_boxes_count = 50, v5 const int calc_bars_count = 0';
const TAIL =
  'v5 const int max_polylines_count = 50, v5 const bool dynamic_requests = true, v5 const bool behind_chart = true';

const STRATEGY = [
  HEAD,
  'const int pyramiding = 0',
  'const bool calc_on_order_fills = false',
  'const bool calc_on_every_tick = false',
  'const int max_bars_back = 0',
  'const int backtest_fill_limits_assumption = 0',
  'const string:strategy. default_qty_type = strategy.percent_of_equity',
  'const float default_qty_value = 100',
  'const float initial_capital = 100000',
  'const string:currency. currency?',
  'const int slippage = 0',
  'const string:strategy.commission. commission_type = strategy.commission.percent',
  'const float commission_value = 0',
  'v4 const bool process_orders_on_close = false',
  'v4 const string close_entries_rule = "FIFO"',
  'v4 const float margin_long = 100',
  'v4 const float margin_short = 100',
  COUNTS,
  'v5 const float risk_free_rate = 2',
  'v5 const bool use_bar_magnifier = false',
  'v5 const bool fill_orders_on_standard_ohlc = false',
  TAIL,
  'v6 const bool calc_on_every_history_tick = false',
];

/** The calls that say what kind of script this is. */
export const declarations: readonly Section[] = [
  {
    globalOnly: true,
    functions: {
      indicator: [
        `(${HEAD}, const int max_bars_back = 0, v4 const string timeframe?, v4 const bool timeframe_gaps = true, ${COUNTS}, ${TAIL})`,
        'Declares the script as an indicator. With `timeframe`, the whole script runs on bars of that length.',
      ],
      strategy: [
        `(${STRATEGY.join(', ')})`,
        'Declares the script as a strategy and sets up its simulated broker. The defaults for capital, order size and margin differ between versions.',
      ],
    },
    constants: named('scale.', 'scale_type', {
      left: 'The script has its own price scale on the left.',
      right: 'The script has its own price scale on the right.',
      none: 'The script overlays the chart with no price scale.',
    }),
  },
  {
    since: 5,
    globalOnly: true,
    functions: {
      library: [
        '(const string title, const bool overlay = false, const bool dynamic_requests = true)',
        'Declares the script as a library, whose exports other scripts import. The title may not hold spaces.',
      ],
    },
  },
];
