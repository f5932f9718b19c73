import { named, type Section } from '../section.ts';

const TITLE = 'const string title?';
const OFFSET = 'simple int offset = 0';
const EDITABLE = 'input bool editable = true';
const SHOW_LAST = 'input int show_last?';
const DISPLAY = 'input display display = display.all';
const OVERLAY = 'v5 const bool force_overlay = false';
const TAIL = `v4 ${DISPLAY}, v5 input string:format. format?, v5 input int precision?, ${OVERLAY}`;
const OHLC = `float open, float high, float low, float close, ${TITLE}, color color?`;
const MARK = `input string:location. location = location.abovebar, color color = color.blue, ${OFFSET}, const string text?, color textcolor?, ${EDITABLE}, const string:size. size = size.auto, ${SHOW_LAST}, ${TAIL}`;
const TINT = `color color, ${OFFSET}, ${EDITABLE}, ${SHOW_LAST}, ${TITLE}, v5 ${DISPLAY}`;
const FILL_GAPS = 'v4 const bool fillgaps = false';
const GRADIENT = `float top_value, float bottom_value, color top_color, color bottom_color, ${TITLE}, ${DISPLAY}, ${FILL_GAPS}, ${EDITABLE}`;

/** Outputs that have a value on every bar. */
export const plots: readonly Section[] = [
  {
    globalOnly: true,
    functions: {
      plot: [
        `(float series, ${TITLE}, color color = color.blue, input int linewidth = 1, input plot_style style = plot.style_line, input bool trackprice = false, input float histbase = 0.0, ${OFFSET}, input bool join = false, ${EDITABLE}, ${SHOW_LAST}, ${TAIL}, v6 input plot_line_style linestyle = plot.linestyle_solid) -> plot`,
        'Draws a series, and returns a handle for `fill`. Pass na to leave a bar out. `offset` moves the drawing, not the values.',
      ],
      plotshape: [
        `(float|bool series, ${TITLE}, input string:shape. style = shape.xcross, ${MARK})`,
        'Draws a shape on bars where `series` is true, or is a number other than zero. With `location.absolute` the number is its price.',
      ],
      plotchar: [
        `(float|bool series, ${TITLE}, input string char = "★", ${MARK})`,
        'Draws one character on bars where `series` is true, or is a number other than zero. With `location.absolute` the number is its price.',
      ],
      plotarrow: [
        `(float series, ${TITLE}, color colorup?, color colordown?, ${OFFSET}, input int minheight = 5, input int maxheight = 100, ${EDITABLE}, ${SHOW_LAST}, ${TAIL})`,
        'Draws an up arrow for a positive value and a down arrow for a negative one, longer for larger values.',
      ],
      plotbar: [
        `(${OHLC}, ${EDITABLE}, ${SHOW_LAST}, ${TAIL})`,
        'Draws price bars. A bar is left out if any of its four values is na.',
      ],
      plotcandle: [
        `(${OHLC}, color wickcolor?, ${EDITABLE}, ${SHOW_LAST}, color bordercolor?, ${TAIL})`,
        'Draws candles. A candle is left out if any of its four values is na.',
      ],
      hline: [
        `(input float price, ${TITLE}, input color color = color.gray, input hline_style linestyle = hline.style_dashed, input int linewidth = 1, ${EDITABLE}, v5 ${DISPLAY}) -> hline`,
        'Draws a level whose price and colour never change, and returns a handle for `fill`.',
      ],
      fill: [
        [
          `(plot plot1, plot plot2, color color?, ${TITLE}, ${EDITABLE}, ${SHOW_LAST}, ${FILL_GAPS}, v5 ${DISPLAY})`,
          `(hline hline1, hline hline2, color color?, ${TITLE}, ${EDITABLE}, ${FILL_GAPS}, v5 ${DISPLAY})`,
          `v5 (plot plot1, plot plot2, ${GRADIENT})`,
          `v5 (hline hline1, hline hline2, ${GRADIENT})`,
        ],
        'Shades the space between two plots or two levels, in one colour or a vertical gradient. Up to v4 it is 90% transparent by default.',
      ],
      bgcolor: [
        `(${TINT}, ${OVERLAY})`,
        'Colours the background behind each bar; na leaves it alone. Up to v4 it is 90% transparent by default.',
      ],
      barcolor: [`(${TINT})`, "Colours the chart's own bars, from any pane; na leaves a bar alone."],
    },
    constants: {
      ...named('plot.style_', 'plot_style', {
        area: 'A line filled down to `histbase`, which bridges na values.',
        areabr: 'A line filled down to `histbase`, which breaks at na values.',
        circles: 'A dot for each value.',
        columns: 'A wide column from `histbase` to each value.',
        cross: 'A cross for each value.',
        histogram: 'A stroke from `histbase` to each value, `linewidth` pixels wide.',
        line: 'A line that bridges na values.',
        linebr: 'A line that breaks at na values.',
        stepline: 'A line of level steps, which bridges na values.',
      }),
      ...named('hline.style_', 'hline_style', {
        dashed: 'A dashed level.',
        dotted: 'A dotted level.',
        solid: 'An unbroken level.',
      }),
      ...named('location.', 'string', {
        abovebar: 'Above the bar.',
        absolute: 'At the price that the series gives.',
        belowbar: 'Below the bar.',
        bottom: 'At the bottom of the pane.',
        top: 'At the top of the pane.',
      }),
      ...named('shape.', 'string', {
        arrowdown: 'An arrow that points down.',
        arrowup: 'An arrow that points up.',
        circle: 'A filled circle.',
        cross: 'A plus sign.',
        diamond: 'A filled diamond.',
        flag: 'A small flag.',
        labeldown: 'A text bubble that points down.',
        labelup: 'A text bubble that points up.',
        square: 'A filled square.',
        triangledown: 'A triangle that points down.',
        triangleup: 'A triangle that points up.',
        xcross: 'A diagonal cross.',
      }),
      ...named('size.', 'string', {
        auto: 'A size that follows the room available.',
        tiny: 'The smallest fixed size.',
        small: 'One size below normal.',
        normal: 'The middle fixed size.',
        large: 'One size above normal.',
        huge: 'The largest fixed size.',
      }),
    },
  },
  {
    since: 4,
    constants: {
      'display.none': ['display', 0, 'Shown nowhere. The values are still calculated.'],
      'display.all': ['display', 0b11111, 'Shown everywhere. Subtract other `display` constants to leave places out.'],
    },
  },
  {
    since: 5,
    constants: {
      'display.pane': ['display', 0b00001, "Drawn in the script's pane."],
      'display.data_window': ['display', 0b00010, 'Listed in the data window.'],
      'display.price_scale': ['display', 0b00100, 'Marked on the price scale.'],
      'display.status_line': ['display', 0b01000, "Shown in the script's status line."],
      ...named('plot.style_', 'plot_style', {
        stepline_diamond: 'A line of level steps, with a diamond at each change.',
        steplinebr: 'A line of level steps, which breaks at na values.',
      }),
    },
  },
  {
    since: 6,
    constants: {
      'display.pine_screener': ['display', 0b10000, 'Offered as a column of the screener.'],
      ...named('plot.linestyle_', 'plot_line_style', {
        dashed: 'A dashed plot line.',
        dotted: 'A dotted plot line.',
        solid: 'An unbroken plot line.',
      }),
    },
  },
];
