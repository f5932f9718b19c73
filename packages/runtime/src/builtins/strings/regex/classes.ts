/** Whether a code point belongs to a class of characters. */
export type CharacterTest = (code: number) => boolean;

/** A class in JavaScript's syntax. It only ever sees one character, so it takes constant time. */
function native(members: string): CharacterTest {
  const pattern = new RegExp(`[${members}]`, 'u');
  return (code) => pattern.test(String.fromCodePoint(code));
}

export const between =
  (low: number, high: number): CharacterTest =>
  (code) =>
    code >= low && code <= high;

export const negated =
  (test: CharacterTest): CharacterTest =>
  (code) =>
    !test(code);

/** The members of each class by default, and where they differ, under `(?U)`. */
const NAMED = new Map<string, readonly [ascii: string, unicode?: string]>([
  ['Lower', ['a-z', '\\p{Lowercase}']],
  ['Upper', ['A-Z', '\\p{Uppercase}']],
  ['Alpha', ['a-zA-Z', '\\p{Alphabetic}']],
  ['Digit', ['0-9', '\\p{Nd}']],
  ['Alnum', ['a-zA-Z0-9', '\\p{Alphabetic}\\p{Nd}']],
  ['Word', ['\\w', '\\p{Alphabetic}\\p{M}\\p{Nd}\\p{Pc}\\p{Join_Control}']],
  ['Punct', ['!-/:-@\\[-`{-~', '\\p{P}']],
  ['Graph', ['!-~', '^\\p{White_Space}\\p{Cc}\\p{Cs}\\p{Cn}']],
  ['Print', [' -~', '^\\p{Zl}\\p{Zp}\\p{Cc}\\p{Cs}\\p{Cn}']],
  ['Blank', [' \\t', '\\p{Zs}\\t']],
  ['Cntrl', ['\\0-\\x1f\\x7f', '\\p{Cc}']],
  ['XDigit', ['0-9a-fA-F', '\\p{Nd}\\p{Hex_Digit}']],
  ['Space', [' \\t-\\r', '\\p{White_Space}']],
  ['ASCII', ['\\0-\\x7f']],
  ['Horizontal', ['\\p{Zs}\\t\\u180e']],
  ['Vertical', ['\\n-\\r\\x85\\u2028\\u2029']],
]);

const SHORTHANDS: Readonly<Record<string, string>> = {
  d: 'Digit',
  w: 'Word',
  s: 'Space',
  h: 'Horizontal',
  v: 'Vertical',
};

/** JavaScript knows Unicode's scripts and categories but not its blocks, so only these common ones can be named. */
const BLOCKS = new Map<string, readonly [number, number]>([
  ['basiclatin', [0, 0x7f]],
  ['latin1supplement', [0x80, 0xff]],
  ['latinextendeda', [0x100, 0x17f]],
  ['latinextendedb', [0x180, 0x24f]],
  ['greek', [0x370, 0x3ff]],
  ['cyrillic', [0x400, 0x4ff]],
  ['hebrew', [0x590, 0x5ff]],
  ['arabic', [0x600, 0x6ff]],
  ['devanagari', [0x900, 0x97f]],
  ['thai', [0xe00, 0xe7f]],
  ['generalpunctuation', [0x2000, 0x206f]],
  ['currencysymbols', [0x20a0, 0x20cf]],
  ['arrows', [0x2190, 0x21ff]],
  ['mathematicaloperators', [0x2200, 0x22ff]],
  ['boxdrawing', [0x2500, 0x257f]],
  ['blockelements', [0x2580, 0x259f]],
  ['geometricshapes', [0x25a0, 0x25ff]],
  ['miscellaneoussymbols', [0x2600, 0x26ff]],
  ['dingbats', [0x2700, 0x27bf]],
  ['hiragana', [0x3040, 0x309f]],
  ['katakana', [0x30a0, 0x30ff]],
  ['cjkunifiedideographs', [0x4e00, 0x9fff]],
  ['hangulsyllables', [0xac00, 0xd7af]],
  ['mathematicalalphanumericsymbols', [0x1d400, 0x1d7ff]],
  ['emoticons', [0x1f600, 0x1f64f]],
]);

/** The class that `\p{name}` stands for, if there is one. */
export function propertyClass(name: string, unicode: boolean): CharacterTest | undefined {
  const [, prefix = '', rest = ''] = /^(Is|In|\w+=)?([\w -]+)$/.exec(name) ?? [];
  if (/^(In|blk=|block=)$/i.test(prefix)) {
    const block = BLOCKS.get(rest.toLowerCase().replace(/[ _-]/g, ''));
    return block && between(...block);
  }
  const [ascii, wide = ascii] = NAMED.get(rest) ?? [];
  if (ascii && wide) return native(unicode || prefix ? wide : ascii);
  const title = rest.toLowerCase().replace(/(?<=^|_)./g, (letter) => letter.toUpperCase());
  for (const property of [rest, `Script=${title}`, title]) {
    try {
      return native(`\\p{${property}}`);
    } catch {
      // JavaScript has no way to ask whether it knows a property but to try it.
    }
  }
  return undefined;
}

/** The class that `\d`, `\W` and their like stand for. */
export function shorthandClass(letter: string, unicode: boolean): CharacterTest | undefined {
  const name = SHORTHANDS[letter.toLowerCase()];
  const test = name === undefined ? undefined : propertyClass(name, unicode);
  return test && letter < 'a' ? negated(test) : test;
}

/** Also takes a letter whose other case is in the class. Unless `unicode`, that holds for ASCII letters only. */
export const ignoringCase =
  (test: CharacterTest, unicode: boolean): CharacterTest =>
  (code) => {
    if (code > 127 && !unicode) return test(code);
    const letter = String.fromCodePoint(code);
    return [letter, letter.toLowerCase(), letter.toUpperCase()].some(
      (variant) => variant.length === letter.length && test(variant.codePointAt(0) ?? code),
    );
  };
