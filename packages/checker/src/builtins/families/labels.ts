import { named, type Section } from '../section.ts';
import { FONT, FORMATTING, OVERLAY, XLOC } from './drawings.ts';

const LOOK = `string text = "", ${XLOC}, string:yloc. yloc = yloc.price, color color = color.blue, string:label.style_ style = label.style_label_down, color textcolor = color.white, int|string:size. size = size.normal, string:text.align_ textalign = text.align_center, string tooltip?, ${FONT}, ${OVERLAY}, ${FORMATTING}`;

export const labels: readonly Section[] = [
  {
    since: 4,
    functions: {
      label: ['(label x) -> label', 'Gives na the type label.'],
      'label.new': [
        [`(int x, float y, ${LOOK}) -> label`, `v5 (chart.point point, ${LOOK}) -> label`],
        'Draws a label; `y` counts only with `yloc.price`. Past about `max_labels_count` labels, the oldest are deleted.',
      ],
      'label.delete': ['(label id)', 'Removes the label. An na label is ignored.'],
      'label.get_text': ['(label id) -> string', 'The text of the label.'],
      'label.get_x': ['(label id) -> int', 'The bar index or time of the label.'],
      'label.get_y': ['(label id) -> float', 'The price of the label.'],
      'label.set_color': ['(label id, color color)', 'Changes the colour of the bubble or shape.'],
      'label.set_size': [
        '(label id, int|string:size. size)',
        'Changes the size of the label: a `size` constant or, from v6, a number of points.',
      ],
      'label.set_style': ['(label id, string:label.style_ style)', 'Changes the shape of the label.'],
      'label.set_text': ['(label id, string text)', 'Replaces the text of the label.'],
      'label.set_textalign': [
        '(label id, string:text.align_ textalign)',
        'Changes how the lines of its text are aligned.',
      ],
      'label.set_textcolor': ['(label id, color textcolor)', "Changes the colour of the label's text."],
      'label.set_tooltip': [
        '(label id, string tooltip)',
        'Replaces the text shown when the pointer is over the label.',
      ],
      'label.set_x': ['(label id, int x)', 'Moves the label to a bar index or time.'],
      'label.set_xloc': ['(label id, int x, string:xloc. xloc)', 'Sets x, and whether it is a bar index or a time.'],
      'label.set_xy': ['(label id, int x, float y)', 'Moves the label in both directions.'],
      'label.set_y': ['(label id, float y)', 'Moves the label to a price, which counts only with `yloc.price`.'],
      'label.set_yloc': [
        '(label id, string:yloc. yloc)',
        'Chooses whether the label stands at its price, above its bar or below it.',
      ],
    },
    constants: {
      ...named('label.style_', 'string', {
        arrowdown: 'Text with an arrow that points down.',
        arrowup: 'Text with an arrow that points up.',
        circle: 'Text with a circle.',
        cross: 'Text with a plus sign.',
        diamond: 'Text with a diamond.',
        flag: 'Text with a flag.',
        label_center: 'A bubble centred on its point.',
        label_down: 'A bubble above its point, pointing down.',
        label_left: 'A bubble to the right of its point, pointing left.',
        label_lower_left: 'A bubble that points from its lower left corner.',
        label_lower_right: 'A bubble that points from its lower right corner.',
        label_right: 'A bubble to the left of its point, pointing right.',
        label_up: 'A bubble below its point, pointing up.',
        label_upper_left: 'A bubble that points from its upper left corner.',
        label_upper_right: 'A bubble that points from its upper right corner.',
        none: 'Text alone.',
        square: 'Text with a square.',
        triangledown: 'Text with a triangle that points down.',
        triangleup: 'Text with a triangle that points up.',
        xcross: 'Text with a diagonal cross.',
      }),
      ...named('yloc.', 'string', {
        abovebar: 'The label stands above its bar, whatever its y.',
        belowbar: 'The label stands below its bar, whatever its y.',
        price: 'The label stands at the price y.',
      }),
    },
  },
  {
    since: 5,
    functions: {
      'label.copy': ['(label id) -> label', 'Draws a new label like this one.'],
      'label.set_point': ['(label id, chart.point point)', 'Moves the label to where `point` is now.'],
      'label.set_text_font_family': [
        '(label id, string:font.family_ text_font_family)',
        "Changes the font of the label's text.",
      ],
    },
    variables: { 'label.all': ['array<label>', "The script's current labels, oldest first."] },
    constants: named('label.style_', 'string', { text_outline: "Text alone, outlined in the label's colour." }),
  },
  {
    since: 6,
    functions: {
      'label.set_text_formatting': [
        '(label id, text_format text_formatting)',
        "Makes the label's text bold, italic, both or neither.",
      ],
    },
  },
];
