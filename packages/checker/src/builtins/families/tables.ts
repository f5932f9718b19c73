import { named, type Section } from '../section.ts';
import { FONT, FORMATTING, OVERLAY } from './drawings.ts';

const CELL = 'table table_id, int column, int row';
const HALIGN = 'string:text.align_ text_halign = text.align_center';
const VALIGN = 'string:text.align_ text_valign = text.align_center';
const SIZE = 'int|string:size. text_size = size.normal';

export const tables: readonly Section[] = [
  {
    since: 4,
    functions: {
      table: ['(table x) -> table', 'Gives na the type table.'],
      'table.new': [
        `(string:position. position, int columns, int rows, color bgcolor?, color frame_color?, int frame_width = 0, color border_color?, int border_width = 0, ${OVERLAY}) -> table`,
        'Makes a table fixed to the pane; columns come before rows. Each position shows only its newest table.',
      ],
      'table.cell': [
        `(${CELL}, string text = "", float width = 0, float height = 0, color text_color = color.black, ${HALIGN}, ${VALIGN}, ${SIZE}, color bgcolor?, v5 string tooltip?, ${FONT}, ${FORMATTING})`,
        'Defines a cell afresh: what is not passed returns to its default. A cell outside the table stops the script.',
      ],
      'table.cell_set_bgcolor': [`(${CELL}, color bgcolor?)`, 'Changes the background of one cell.'],
      'table.cell_set_height': [
        `(${CELL}, float height = 0)`,
        "Sets a cell's height as a percentage of the pane; 0 fits the text.",
      ],
      'table.cell_set_text': [`(${CELL}, string text = "")`, 'Replaces the text of one cell and keeps its look.'],
      'table.cell_set_text_color': [`(${CELL}, color text_color?)`, "Changes the colour of a cell's text."],
      'table.cell_set_text_halign': [`(${CELL}, ${HALIGN})`, 'Puts the text at the left, centre or right of a cell.'],
      'table.cell_set_text_size': [
        `(${CELL}, ${SIZE})`,
        "Changes the size of a cell's text: a `size` constant or, from v6, a number of points.",
      ],
      'table.cell_set_text_valign': [`(${CELL}, ${VALIGN})`, 'Puts the text at the top, centre or bottom of a cell.'],
      'table.cell_set_width': [
        `(${CELL}, float width = 0)`,
        "Sets a cell's width as a percentage of the pane; 0 fits the text.",
      ],
      'table.clear': [
        '(table table_id, int start_column, int start_row, int end_column?, int end_row?)',
        'Empties a block of cells, both corners included; by default only the first cell.',
      ],
      'table.delete': ['(table table_id)', 'Removes the table. An na table is ignored.'],
      'table.set_bgcolor': ['(table table_id, color bgcolor?)', 'Changes the background of the whole table.'],
      'table.set_border_color': [
        '(table table_id, color border_color?)',
        'Changes the colour of the lines between cells.',
      ],
      'table.set_border_width': [
        '(table table_id, int border_width = 0)',
        'Changes the width of the lines between cells, in pixels.',
      ],
      'table.set_frame_color': ['(table table_id, color frame_color?)', 'Changes the colour of the outer frame.'],
      'table.set_frame_width': [
        '(table table_id, int frame_width = 0)',
        'Changes the width of the outer frame, in pixels.',
      ],
      'table.set_position': [
        '(table table_id, string:position. position)',
        'Moves the table to another of the nine positions.',
      ],
    },
    constants: named('position.', 'string', {
      top_left: 'The top left corner of the pane.',
      top_center: "The middle of the pane's top edge.",
      top_right: 'The top right corner of the pane.',
      middle_left: "The middle of the pane's left edge.",
      middle_center: 'The centre of the pane.',
      middle_right: "The middle of the pane's right edge.",
      bottom_left: 'The bottom left corner of the pane.',
      bottom_center: "The middle of the pane's bottom edge.",
      bottom_right: 'The bottom right corner of the pane.',
    }),
  },
  {
    since: 5,
    functions: {
      'table.cell_set_text_font_family': [
        `(${CELL}, string:font.family_ text_font_family)`,
        "Changes the font of a cell's text.",
      ],
      'table.cell_set_tooltip': [
        `(${CELL}, string tooltip?)`,
        'Replaces the text shown when the pointer is over a cell.',
      ],
      'table.merge_cells': [
        '(table table_id, int start_column, int start_row, int end_column, int end_row)',
        'Joins a block of cells, both corners included, into one that shows the first cell.',
      ],
    },
    variables: { 'table.all': ['array<table>', "The script's current tables, oldest first."] },
  },
  {
    since: 6,
    functions: {
      'table.cell_set_text_formatting': [
        `(${CELL}, text_format text_formatting)`,
        "Makes a cell's text bold, italic, both or neither.",
      ],
    },
  },
];
