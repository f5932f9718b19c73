import type { Section } from '../section.ts';

const COMPONENT = '(color color) -> const float';

export const colors: readonly Section[] = [
  {
    functions: {
      'color.new': [
        '(color color, float transp) -> const color',
        'The colour with its transparency replaced: 0 is solid and 100 is invisible.',
      ],
    },
    constants: {
      'color.aqua': ['color', 0x00bcd4ff, 'A bright blue-green.'],
      'color.black': ['color', 0x363a45ff, 'Black, which from v4 is a very dark grey.'],
      'color.blue': ['color', 0x2962ffff, 'Blue, the default colour of plots and drawings.'],
      'color.fuchsia': ['color', 0xe040fbff, 'A bright pink-purple.'],
      'color.gray': ['color', 0x787b86ff, 'A middle grey.'],
      'color.green': ['color', 0x4caf50ff, 'A middle green.'],
      'color.lime': ['color', 0x00e676ff, 'A bright green.'],
      'color.maroon': ['color', 0x880e4fff, 'A dark red.'],
      'color.navy': ['color', 0x311b92ff, 'A dark blue.'],
      'color.olive': ['color', 0x808000ff, 'A dark yellow-green.'],
      'color.orange': ['color', 0xff9800ff, 'A bright orange.'],
      'color.purple': ['color', 0x9c27b0ff, 'A deep purple.'],
      'color.red': ['color', 0xf23645ff, 'Red, whose shade changed in v4 and in v6.'],
      'color.silver': ['color', 0xb2b5beff, 'A light grey.'],
      'color.teal': ['color', 0x089981ff, 'A dark blue-green, whose shade changed in v4 and in v6.'],
      'color.white': ['color', 0xffffffff, 'Pure white.'],
      'color.yellow': ['color', 0xfdd835ff, 'Yellow, whose shade changed in v4 and in v6.'],
    },
  },
  {
    since: 4,
    functions: {
      color: ['(color x) -> const color', 'Gives na the type color.'],
      'color.rgb': [
        '(float red, float green, float blue, float transp = 0) -> const color',
        'A colour from components of 0 to 255 and a transparency of 0 (solid) to 100 (invisible).',
      ],
      'color.from_gradient': [
        '(float value, float bottom_value, float top_value, color bottom_color, color top_color) -> color',
        'A blend of two colours by where `value` lies between two bounds. Past a bound it is the colour of that bound.',
      ],
      'color.r': [COMPONENT, 'The red component, 0 to 255.'],
      'color.g': [COMPONENT, 'The green component, 0 to 255.'],
      'color.b': [COMPONENT, 'The blue component, 0 to 255.'],
      'color.t': [COMPONENT, 'The transparency, 0 (solid) to 100 (invisible).'],
    },
  },
];
