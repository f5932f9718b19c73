import { constant } from '../ir/emitter.ts';
import { convertValue, formOf } from '../lower/values.ts';
import { fail } from '../run/errors.ts';
import { type Family, type Implementation, writes } from './define.ts';

const cast: Implementation = (call, b) =>
  convertValue(b, call.get('x'), call.typeOf('x'), call.node.type, call.version);

const CASTS = ['float', 'bool', 'string', 'color', 'line', 'label', 'box', 'table', 'linefill'];

export const core: Family = {
  functions: {
    ...Object.fromEntries(CASTS.map((name) => [name, cast])),
    int: (call, b) => b.arithmetic('trunc', call.get('x')),
    na: (call, b) => b.not(b.present(call.get('x'), call.typeOf('x').kind === 'string' ? '' : null)),
    nz: (call, b) => {
      const [source, type] = [call.get('source'), call.node.type];
      const zero = formOf(type) === 'number' ? constant(0) : type.kind === 'bool' ? constant(false) : call.na();
      return b.select(b.present(source, call.na()), source, call.has('replacement') ? call.get('replacement') : zero);
    },
    fixnan: (call, b) => {
      const source = call.get('source');
      return b.recurrence(call.na(), (last) => b.select(b.present(source, call.na()), source, last));
    },
    iff: (call, b) => b.select(call.get('condition'), call.get('then'), call.get('_else')),
    offset: (call) => call.history('source').at(call.get('offset')),
    'runtime.error': writes('message', fail),
  },
};
