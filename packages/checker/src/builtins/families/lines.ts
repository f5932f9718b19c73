import { named, type Section } from '../section.ts';
import { EXTEND, OVERLAY, XLOC } from './drawings.ts';

const LOOK = `${XLOC}, ${EXTEND}, color color = color.blue, string:line.style_ style = line.style_solid, int width = 1, ${OVERLAY}`;

/** Lines, the fills between them, and polylines. */
export const lines: readonly Section[] = [
  {
    since: 4,
    functions: {
      line: ['(line x) -> line', 'Gives na the type line.'],
      'line.new': [
        [
          `(int x1, float y1, int x2, float y2, ${LOOK}) -> line`,
          `v5 (chart.point first_point, chart.point second_point, ${LOOK}) -> line`,
        ],
        'Draws a line between two points. Past about `max_lines_count` lines, the oldest are deleted.',
      ],
      'line.delete': ['(line id)', 'Removes the line and any fill that uses it. An na line is ignored.'],
      'line.get_price': [
        '(line id, int x) -> float',
        'The price of the line at bar index `x`, as if it had no ends. The line must use `xloc.bar_index`.',
      ],
      'line.get_x1': ['(line id) -> int', 'The bar index or time of the first point.'],
      'line.get_x2': ['(line id) -> int', 'The bar index or time of the second point.'],
      'line.get_y1': ['(line id) -> float', 'The price of the first point.'],
      'line.get_y2': ['(line id) -> float', 'The price of the second point.'],
      'line.set_color': ['(line id, color color)', 'Changes the colour of the line.'],
      'line.set_extend': [
        '(line id, string:extend. extend)',
        'Changes the directions in which the line continues past its points.',
      ],
      'line.set_style': ['(line id, string:line.style_ style)', 'Changes the dashes or arrowheads of the line.'],
      'line.set_width': ['(line id, int width)', 'Changes the width of the line, in pixels.'],
      'line.set_x1': ['(line id, int x)', 'Moves the first point to a bar index or time.'],
      'line.set_x2': ['(line id, int x)', 'Moves the second point to a bar index or time.'],
      'line.set_xloc': [
        '(line id, int x1, int x2, string:xloc. xloc)',
        'Sets both x coordinates, and whether they are bar indices or times.',
      ],
      'line.set_xy1': ['(line id, int x, float y)', 'Moves the first point.'],
      'line.set_xy2': ['(line id, int x, float y)', 'Moves the second point.'],
      'line.set_y1': ['(line id, float y)', 'Moves the first point to a price.'],
      'line.set_y2': ['(line id, float y)', 'Moves the second point to a price.'],
    },
    constants: named('line.style_', 'string', {
      arrow_both: 'A line with an arrowhead at each point.',
      arrow_left: 'A line with an arrowhead at its first point.',
      arrow_right: 'A line with an arrowhead at its second point.',
      dashed: 'A dashed line.',
      dotted: 'A dotted line.',
      solid: 'An unbroken line.',
    }),
  },
  {
    since: 5,
    functions: {
      'line.copy': ['(line id) -> line', 'Draws a new line like this one.'],
      'line.set_first_point': ['(line id, chart.point point)', 'Moves the first point to where `point` is now.'],
      'line.set_second_point': ['(line id, chart.point point)', 'Moves the second point to where `point` is now.'],
      linefill: ['(linefill x) -> linefill', 'Gives na the type linefill.'],
      'linefill.new': [
        '(line line1, line line2, color color) -> linefill',
        'Shades the space between two lines, in place of any fill that the pair has. It ends with either line.',
      ],
      'linefill.delete': ['(linefill id)', 'Removes the fill and leaves its lines.'],
      'linefill.get_line1': ['(linefill id) -> line', 'The first of the two lines.'],
      'linefill.get_line2': ['(linefill id) -> line', 'The second of the two lines.'],
      'linefill.set_color': ['(linefill id, color color)', 'Changes the colour of the fill.'],
      'polyline.new': [
        `(array<chart.point> points, bool curved = false, bool closed = false, ${XLOC}, color line_color = color.blue, color fill_color?, string:line.style_ line_style = line.style_solid, int line_width = 1, ${OVERLAY}) -> polyline`,
        'Draws a path through points. It cannot be changed afterwards, only deleted.',
      ],
      'polyline.delete': ['(polyline id)', 'Removes the polyline. An na one is ignored.'],
    },
    variables: {
      'line.all': ['array<line>', "The script's current lines, oldest first."],
      'linefill.all': ['array<linefill>', "The script's current line fills, oldest first."],
      'polyline.all': ['array<polyline>', "The script's current polylines, oldest first."],
    },
  },
];
