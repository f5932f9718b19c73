import { builtinsFor } from '@pyne/checker';
import { NUMBERS, pick, TEXTS } from './mutate.ts';

const BUILTINS = builtinsFor(6).all();
const FUNCTIONS = BUILTINS.filter(({ kind, name }) => kind === 'function' && !/^(indicator|library)$/.test(name));

const HANDLES = {
  line: 'line.new(bar_index - 1, low, bar_index, high)',
  label: 'label.new(bar_index, high)',
  box: 'box.new(bar_index - 1, low, bar_index, high)',
  table: 'table.new(position.top_left, 2, 2)',
  plot: 'plot(close)',
  hline: 'hline(1)',
  'chart.point': 'chart.point.now(close)',
};

/** An awkward value of a parameter's type. `element` stands for its type variables. */
function valueFor(pattern, element, roll) {
  const of = (inner) => valueFor(inner, element, roll);
  const nameOf = ({ kind, name }) => ({ variable: element, handle: name })[kind] ?? kind;
  const size = () => roll(4);
  switch (pattern.kind) {
    case 'int':
      return roll(2) ? String(roll(4)) : `int(${pick(roll, NUMBERS)})`;
    case 'float':
      return `float(${pick(roll, [...NUMBERS, 'close', 'open'])})`;
    case 'bool':
      return pick(roll, ['true', 'false', 'close > open']);
    case 'string':
      return pick(roll, TEXTS);
    case 'color':
      return pick(roll, ['#102030', 'color(na)', 'color.rgb(1e9, -1, na, 1e9)']);
    case 'handle':
      return (roll(6) && HANDLES[pattern.name]) || 'na';
    case 'choice':
      return pick(
        roll,
        BUILTINS.filter(({ type }) => type?.name === pattern.name),
      ).name;
    case 'array':
      return roll(4)
        ? `array.from(${Array.from({ length: 1 + size() }, () => of(pattern.element))})`
        : `array.new<${nameOf(pattern.element)}>(${size()})`;
    case 'matrix':
      return `matrix.new<${nameOf(pattern.element)}>(${size()}, ${size()}, ${of(pattern.element)})`;
    case 'map':
      return `map.new<${element}, ${element}>()`;
    case 'list':
      return `[${of(pattern.element)}]`;
    case 'union':
      return of(pick(roll, pattern.options));
    default:
      return of({ kind: element });
  }
}

/** A strategy with a few calls of built-ins, whose arguments have the right types and awkward values. */
export function randomCalls(roll) {
  const family = pick(roll, FUNCTIONS).name.split('.')[0];
  const callOf = ({ name, overloads }, i) => {
    const { parameters, typeParameters, returns } = pick(roll, overloads);
    const element = pick(roll, ['float', 'float', 'int', 'string']);
    const argumentOf = ({ name, type, required, rest, constants }) => {
      const named = constants && roll(8) && BUILTINS.filter(({ key }) => key.startsWith(constants));
      const value = named?.length ? pick(roll, named).name : valueFor(type, element, roll);
      return required || rest ? value : roll(3) ? [] : `${name} = ${value}`;
    };
    const types = typeParameters.length > 0 ? `<${typeParameters.map(() => element)}>` : '';
    const call = `${name}${types}(${parameters.flatMap(argumentOf).join(', ')})`;
    if (returns.kind === 'tuple') return `[${returns.items.map((_, j) => `x${i}_${j}`)}] = ${call}\nplot(x${i}_0)`;
    if (/int|float/.test(returns.kind)) return `plot(${call})`;
    return /bool|string|variable|array|matrix/.test(returns.kind) ? `log.info(str.tostring(${call}))` : call;
  };
  const related = FUNCTIONS.filter(({ name }) => name.split('.')[0] === family);
  const calls = Array.from({ length: family === 'strategy' ? 3 : 1 }, (_, i) => callOf(pick(roll, related), i));
  const head = calls.some((call) => call.startsWith('strategy(')) ? [] : ['strategy("Calls")'];
  return [
    '//@version=6',
    ...head,
    ...calls,
    'strategy.entry("", close > open ? strategy.long : strategy.short)\n',
  ].join('\n');
}
