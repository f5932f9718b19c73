import { styleText } from 'node:util';

const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
const forced = FORCE_COLOR !== undefined && FORCE_COLOR !== '0';

/** Whether a person reads standard output. */
export const onTerminal = forced || process.stdout.isTTY === true;

const colored =
  onTerminal && !NO_COLOR && FORCE_COLOR !== '0' && (forced || TERM !== 'dumb') && !process.argv.includes('--no-color');

export const paint = (style: Parameters<typeof styleText>[0], text: string): string =>
  colored ? styleText(style, text, { validateStream: false }) : text;
