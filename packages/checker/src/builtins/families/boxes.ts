import type { Section } from '../section.ts';
import { EXTEND, FONT, FORMATTING, OVERLAY, XLOC } from './drawings.ts';

const FRAME = `color border_color = color.blue, int border_width = 1, string:line.style_ border_style = line.style_solid, ${EXTEND}, ${XLOC}, color bgcolor = color.blue`;
const TEXT =
  'v5 string text = "", v5 int|string:size. text_size = size.auto, v5 color text_color = color.black, v5 string:text.align_ text_halign = text.align_center, v5 string:text.align_ text_valign = text.align_center, v5 string:text.wrap_ text_wrap = text.wrap_none';
const LOOK = `${FRAME}, ${TEXT}, ${FONT}, ${OVERLAY}, ${FORMATTING}`;

export const boxes: readonly Section[] = [
  {
    since: 4,
    functions: {
      box: ['(box x) -> box', 'Gives na the type box.'],
      'box.new': [
        [
          `(int left, float top, int right, float bottom, ${LOOK}) -> box`,
          `v5 (chart.point top_left, chart.point bottom_right, ${LOOK}) -> box`,
        ],
        'Draws a rectangle. Past about `max_boxes_count` boxes, the oldest are deleted.',
      ],
      'box.delete': ['(box id)', 'Removes the box. An na box is ignored.'],
      'box.get_bottom': ['(box id) -> float', 'The price of the bottom edge.'],
      'box.get_left': ['(box id) -> int', 'The bar index or time of the left edge.'],
      'box.get_right': ['(box id) -> int', 'The bar index or time of the right edge.'],
      'box.get_top': ['(box id) -> float', 'The price of the top edge.'],
      'box.set_bgcolor': ['(box id, color color)', 'Changes the colour inside the box.'],
      'box.set_border_color': ['(box id, color color)', 'Changes the colour of the border.'],
      'box.set_border_style': ['(box id, string:line.style_ style)', 'Makes the border solid, dashed or dotted.'],
      'box.set_border_width': ['(box id, int width)', 'Changes the width of the border, in pixels.'],
      'box.set_bottom': ['(box id, float bottom)', 'Moves the bottom edge to a price.'],
      'box.set_extend': [
        '(box id, string:extend. extend)',
        'Changes the sides on which the box continues without end.',
      ],
      'box.set_left': ['(box id, int left)', 'Moves the left edge to a bar index or time.'],
      'box.set_lefttop': ['(box id, int left, float top)', 'Moves the top left corner.'],
      'box.set_right': ['(box id, int right)', 'Moves the right edge to a bar index or time.'],
      'box.set_rightbottom': ['(box id, int right, float bottom)', 'Moves the bottom right corner.'],
      'box.set_top': ['(box id, float top)', 'Moves the top edge to a price.'],
    },
  },
  {
    since: 5,
    functions: {
      'box.copy': ['(box id) -> box', 'Draws a new box like this one.'],
      'box.set_bottom_right_point': [
        '(box id, chart.point point)',
        'Moves the bottom right corner to where `point` is now.',
      ],
      'box.set_top_left_point': ['(box id, chart.point point)', 'Moves the top left corner to where `point` is now.'],
      'box.set_text': ['(box id, string text)', 'Replaces the text in the box.'],
      'box.set_text_color': ['(box id, color text_color)', 'Changes the colour of the text in the box.'],
      'box.set_text_font_family': [
        '(box id, string:font.family_ text_font_family)',
        'Changes the font of the text in the box.',
      ],
      'box.set_text_halign': [
        '(box id, string:text.align_ text_halign)',
        'Puts the text at the left, centre or right of the box.',
      ],
      'box.set_text_size': [
        '(box id, int|string:size. text_size)',
        'Changes the size of the text: a `size` constant or, from v6, a number of points.',
      ],
      'box.set_text_valign': [
        '(box id, string:text.align_ text_valign)',
        'Puts the text at the top, centre or bottom of the box.',
      ],
      'box.set_text_wrap': [
        '(box id, string:text.wrap_ text_wrap)',
        'Chooses whether long lines break to fit the box.',
      ],
    },
    variables: { 'box.all': ['array<box>', "The script's current boxes, oldest first."] },
  },
  {
    since: 6,
    functions: {
      'box.set_text_formatting': [
        '(box id, text_format text_formatting)',
        'Makes the text in the box bold, italic, both or neither.',
      ],
      'box.set_xloc': [
        '(box id, int left, int right, string:xloc. xloc)',
        'Sets the left and right edges, and whether they are bar indices or times.',
      ],
    },
  },
];
