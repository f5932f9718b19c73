import fc from 'fast-check';

const VARIABLES = ['a', 'b', 'kept', 'close', 'high', 'volume', 'bar_index', 'hl2', 'state.level', 'ta.obv'];
const WINDOWS = [
  'ta.sma',
  'ta.wma',
  'ta.stdev',
  'ta.highest',
  'ta.lowestbars',
  'ta.median',
  'ta.percentrank',
  'ta.dev',
  'ta.change',
  'math.sum',
];
const REQUESTED = ['close', 'ta.ema(high, 2)', 'smooth(low)[1]', 'tally()'];

const join = (parts, ...holes) => fc.tuple(...holes).map((values) => String.raw({ raw: parts }, ...values));
const small = fc.integer({ min: 1, max: 6 });
const indent = (text) => text.replace(/^/gm, '    ');

const grammar = (requests) =>
  fc.letrec((tie) => {
    const [number, flag, block] = [tie('number'), tie('flag'), tie('block')];
    const either = (maxDepth, ...choices) => fc.oneof({ maxDepth, depthSize: 'large' }, ...choices);
    const offset = fc.constantFrom('1', '3', '7', 'bar_index % 4', 'length');
    return {
      number: either(
        3,
        fc.constantFrom(...VARIABLES, '2', '0.5', 'float(na)', 'length'),
        join`(${number} ${fc.constantFrom('+', '-', '*', '/', '%')} ${number})`,
        join`(${flag} ? ${number} : ${number})`,
        join`(${number})[${offset}]`,
        join`${fc.constantFrom(...WINDOWS)}(${number}, ${fc.oneof(small, fc.constant('1 + bar_index % 5'))})`,
        join`${fc.constantFrom('ta.ema', 'ta.rma', 'ta.rsi')}(${number}, ${small})`,
        join`${fc.constantFrom('nz', 'fixnan', 'math.abs', 'math.sin', 'ta.cum', 'smooth', 'remember')}(${number})`,
        join`math.max(${number}, ${number})`,
        join`ta.valuewhen(${flag}, ${number}, ${small})`,
        fc.constantFrom('items.avg()', 'items.size()', 'tally()', 'math.random(0, 1, 7)', 'ta.sar(0.02, 0.02, 0.2)'),
        ...(requests
          ? [join`request.security("", ${fc.constantFrom('"120"', '"240"', '"D"')}, ${fc.constantFrom(...REQUESTED)})`]
          : []),
      ),
      flag: either(
        2,
        fc.constantFrom('(bar_index % 3 == 0)', '(close > open)'),
        join`(${number} ${fc.constantFrom('<', '>=', '==', '!=')} ${number})`,
        join`(${flag} ${fc.constantFrom('and', 'or')} ${flag})`,
        join`(not ${flag})[1]`,
        join`${fc.constantFrom('ta.cross', 'ta.crossover')}(${number}, ${number})`,
        join`na(${number})`,
      ),
      statement: either(
        2,
        join`${fc.constantFrom('a', 'b', 'kept', 'state.level')} ${fc.constantFrom(':=', '+=')} ${number}`,
        join`items.${fc.constantFrom('push', 'unshift')}(${number})`,
        join`if items.size() > 3\n    items.${fc.constantFrom('pop()', 'shift()', 'remove(2)', 'sort()', 'set(1, close)')}`,
        join`if ${flag}\n${block}\nelse if ${flag}\n${block}`,
        join`for i = 0 to ${small}\n    if ${flag}\n        ${fc.constantFrom('break', 'continue')}\n${block}`,
        join`for i = 0 to (items.size() > 0 ? math.min(items.size(), 4) - 1 : na)\n    kept += i < items.size() ? items.get(i) : 0\n${block}`,
        join`a := switch\n    ${flag} => ${number}\n    ${flag} => ${number}`,
      ),
      block: fc.array(tie('statement'), { minLength: 1, maxLength: 2 }).map((lines) => indent(lines.join('\n'))),
    };
  });

const PRELUDE = `type State
    float level = 0
smooth(float x) => (x + nz(x[1], x) + ta.sma(x, 2)) / 3
remember(float x) =>
    var float best = na
    if na(best) or x > best
        best := x
    best
tally() =>
    var int calls = 0
    calls += 1
length = input.int(2)
var items = array.new<float>()
var state = State.new()
var float kept = 1
float a = close
float b = open`;

/** Well-typed scripts that use history, state, loops, objects and, if asked, requests. */
export function programs({ requests }) {
  const { statement, number } = grammar(requests);
  const body = fc.array(statement, { minLength: 2, maxLength: 10 }).map((lines) => lines.join('\n'));
  const plots = ['a', 'b', 'kept', 'state.level', 'items.sum()'].map((value) => `plot(${value})`).join('\n');
  return join`//@version=${fc.constantFrom(5, 6)}\nindicator("Generated")\n${fc.constant(PRELUDE)}\n${body}\n${fc.constant(plots)}\nplot(${number})`;
}
