import { createRequire } from 'node:module';
import { renderAsync } from '@resvg/resvg-js';

/** The condensed faces are as wide as Arial, which the layout measures by. */
const FACES = ['Condensed', 'Condensed-Bold', 'Condensed-Oblique', 'Condensed-BoldOblique', 'Mono', 'Mono-Bold'];

/** Scripts that the shipped font lacks. Looking through the machine's fonts is slow, so it is done only for them. */
const FOREIGN = /[\u0900-\u0e7f\u1100-\u11ff\u2e80-\ud7af\uff00-\uffef]/;

const dot = (color: string): string => `<tspan fill="${color}">●</tspan>`;

/** resvg draws no colour emoji, so each gives way to a plain sign. */
const SIGNS: readonly (readonly [RegExp, string])[] = [
  [/\ufe0f|\u200d/g, ''],
  [/🟢|🟩/gu, dot('#4caf50')],
  [/🔴|🟥/gu, dot('#f23645')],
  [/🟡|🟨/gu, dot('#fbc02d')],
  [/🟠|🟧/gu, dot('#ff9800')],
  [/🔵|🟦/gu, dot('#2962ff')],
  [/✅/gu, '✓'],
  [/❌|⛔|🚫/gu, '✗'],
  [/📈|🔼|🔺|🚀/gu, '▲'],
  [/📉|🔽|🔻/gu, '▼'],
  [/⭐|🌟/gu, '★'],
  [/(?!⚡)\p{Emoji_Presentation}|(?=\p{Extended_Pictographic})[\u{10000}-\u{1ffff}]/gu, '●'],
];

export async function rasterize(svg: string, scale: number): Promise<Uint8Array> {
  const { resolve } = createRequire(import.meta.url);
  const font = {
    fontFiles: FACES.map((face) => resolve(`dejavu-fonts-ttf/ttf/DejaVuSans${face}.ttf`)),
    loadSystemFonts: FOREIGN.test(svg),
    defaultFontFamily: 'DejaVu Sans',
    sansSerifFamily: 'DejaVu Sans',
    monospaceFamily: 'DejaVu Sans Mono',
  };
  const plain = SIGNS.reduce((text, [emoji, sign]) => text.replace(emoji, sign), svg);
  return (await renderAsync(plain, { font, fitTo: { mode: 'zoom', value: scale }, logLevel: 'off' })).asPng();
}
