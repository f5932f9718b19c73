import { named, type Section } from '../section.ts';

/** Parameters that several kinds of drawing share. */
export const XLOC = 'string:xloc. xloc = xloc.bar_index';
export const EXTEND = 'string:extend. extend = extend.none';
export const OVERLAY = 'v5 const bool force_overlay = false';
export const FONT = 'v5 string:font.family_ text_font_family = font.family_default';
export const FORMATTING = 'v6 text_format text_formatting = text.format_none';

/** Points, and the constants for the position and text of drawings. */
export const drawings: readonly Section[] = [
  {
    since: 4,
    constants: {
      ...named('xloc.', 'string', {
        bar_index: 'x is a bar index, at most 10,000 bars back or 500 ahead.',
        bar_time: 'x is a time in milliseconds since 1970.',
      }),
      ...named('extend.', 'string', {
        both: 'Continues without end in both directions.',
        left: 'Continues without end to the left.',
        none: 'Ends at its two points.',
        right: 'Continues without end to the right.',
      }),
      ...named('text.align_', 'string', {
        bottom: 'Aligns text with the bottom edge.',
        center: 'Centres text, across or down.',
        left: 'Aligns text with the left edge.',
        right: 'Aligns text with the right edge.',
        top: 'Aligns text with the top edge.',
      }),
    },
  },
  {
    since: 5,
    functions: {
      'chart.point.new': [
        '(int time, int index, float price) -> chart.point',
        "A point with both a time and a bar index. A drawing's `xloc` decides which it reads.",
      ],
      'chart.point.now': [
        '(float price?) -> chart.point',
        'A point at the time and index of this bar. The default price is the close.',
      ],
      'chart.point.from_index': [
        '(int index, float price) -> chart.point',
        'A point at a bar index. Its time is na, so it suits only `xloc.bar_index`.',
      ],
      'chart.point.from_time': [
        '(int time, float price) -> chart.point',
        'A point at a time. Its index is na, so it suits only `xloc.bar_time`.',
      ],
      'chart.point.copy': ['(chart.point id) -> chart.point', 'A new point with the same time, index and price.'],
    },
    constants: {
      ...named('font.family_', 'string', {
        default: "The chart's usual font.",
        monospace: 'A font whose characters are equally wide.',
      }),
      ...named('text.wrap_', 'string', {
        auto: 'Breaks lines to fit the box.',
        none: 'Breaks lines only where the text does.',
      }),
    },
  },
  {
    since: 6,
    constants: {
      'text.format_none': ['text_format', 0, 'Neither bold nor italic.'],
      'text.format_bold': ['text_format', 0b01, 'Bold text. Add `text.format_italic` for both.'],
      'text.format_italic': ['text_format', 0b10, 'Italic text. Add `text.format_bold` for both.'],
    },
  },
];
