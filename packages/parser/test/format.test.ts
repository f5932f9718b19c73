import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEdits, format, formatEdits, parse } from '../src/index.ts';

const formatted = (source, lineWidth?) => format(source, { lineWidth }).source;
const treeOf = (source) =>
  JSON.stringify(parse(source).script, (key, value) =>
    key === 'start' || key === 'end' ? undefined : key === 'text' ? value.trimEnd() : value,
  );

test.each([
  ['a=-b+c*(d-1)', 'a = -b + c * (d - 1)'],
  ['plot( x [1] ,title="a  b",color=c?#ff0000:na )', 'plot(x[1], title = "a  b", color = c ? #ff0000 : na)'],
  ['map<string,float []> m=map.new<string,float>( )', 'map<string, float[]> m = map.new<string, float>()'],
  ['if(a<b)and not(c)\n\tx:=1//why', 'if (a < b) and not (c)\n    x := 1 //why'],
  ['f(x,y=2)=>[x,y]', 'f(x, y = 2) => [x, y]'],
  ['a=1\n\n\n\n\n//#region B\nb=2  \n//#endregion', 'a = 1\n\n\n//#region B\nb = 2\n//#endregion'],
  ['x = a and // first\n  // second\n  b', 'x = a and // first\n     // second\n     b'],
  ['// pyne-format off\na  =  1\n// pyne-format on\nb  =  2', '// pyne-format off\na  =  1\n// pyne-format on\nb = 2'],
])('%j', (source, expected) => {
  expect(formatted(source)).toBe(`${expected}\n`);
});

test('only v6 wraps at a multiple of four columns, and only in parentheses', () => {
  const body =
    'plot(first + second, title = "Some title", color = color.red)\nsum = firstValue + secondValue + thirdValue\n';
  const tail = 'color = color.red)\nsum = firstValue + secondValue +\n     thirdValue\n';
  expect(formatted(`//@version=6\n${body}`, 42)).toBe(
    `//@version=6\nplot(first + second, title = "Some title",\n    ${tail}`,
  );
  expect(formatted(`//@version=5\n${body}`, 42)).toBe(
    `//@version=5\nplot(first + second, title = "Some title",\n     ${tail}`,
  );
});

test('the byte-order mark and the line ends stay', () => {
  expect(formatted('\ufeffa=1\r\nb=2')).toBe('\ufeffa = 1\r\nb = 2\r\n');
});

test('a script with a syntax error comes back untouched', () => {
  expect(format('a=1\nb=(')).toMatchObject({ source: 'a=1\nb=(', diagnostics: [{ code: 'E001' }] });
});

test('a range changes only the statements that it touches', () => {
  const source = 'a=1\n\n\n\n\nb=2\nc=3\n';
  const start = source.indexOf('b');
  const edits = formatEdits(source, { range: { start, end: source.indexOf('c') } });
  expect(applyEdits(source, edits)).toBe('a=1\n\n\n\n\nb = 2\nc=3\n');
});

test('any layout keeps its tree and comments, and a second pass changes nothing', () => {
  const LINES = [
    'f ( float x , n = 2 ) =>',
    '\ty = x [ 1 ] > - n ? math.max ( x , 1.5e3 , "a // b" ) : not z and ( x - 1 ) * 2 < n ? 0 : na',
    '\t[ y , y + 1 ]',
    '[ a , b ] = f ( close , n = 3 ) , c = array.new<float>( 0 )',
    'for i = 0 to 9 by 2',
    '\tc . push ( a % b )',
  ];
  const gap = fc.constantFrom(' ', ' ', ' ', '   ', '\n  ', '\n\n       ', ' // note \n ', '\n// own line\n     ');
  fc.assert(
    fc.property(
      fc.infiniteStream(gap),
      fc.integer({ min: 4, max: 6 }),
      fc.integer({ min: 20, max: 120 }),
      (gaps, version, lineWidth) => {
        const body = LINES.map((line) =>
          line.replace(/"[^"]*"| /g, (text) => (text === ' ' ? gaps.next().value : text)),
        );
        const source = `//@version=${version}\n${body.join('\n')}`;
        const result = format(source, { lineWidth });
        expect(result.diagnostics).toEqual([]);
        expect(treeOf(result.source)).toBe(treeOf(source));
        expect(formatted(result.source, lineWidth)).toBe(result.source);
        expect(applyEdits(source, formatEdits(source, { lineWidth }))).toBe(result.source);
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});
