import { UNKNOWN } from '@pyne/checker';
import { CONTEXT } from '../../ir/program.ts';
import { formOf } from '../../lower/values.ts';
import type { Context } from '../../run/context.ts';
import { type Family, method } from '../define.ts';
import { PineMap } from './map.ts';

const newMap = (context: Context, numericKeys: boolean, missing: unknown) => new PineMap(context, numericKeys, missing);

export const maps: Family = {
  functions: {
    'map.new': (call, b) => {
      const { key, value } = call.node.type.kind === 'map' ? call.node.type : { key: UNKNOWN, value: UNKNOWN };
      return b.invoke('object', newMap, [CONTEXT, formOf(key) === 'number', call.na(value)]);
    },
    'map.size': (call, b) => b.property('number', call.checked('id'), 'size'),
    'map.contains': method('id key', 'contains'),
    'map.get': method('id key', 'get'),
    'map.keys': method('id', 'keys'),
    'map.values': method('id', 'values'),
    'map.copy': method('id', 'copy'),
    'map.put': method('id key value', 'put', { mutates: true }),
    'map.put_all': method('id id2', 'putAll', { mutates: true }),
    'map.remove': method('id key', 'remove', { mutates: true }),
    'map.clear': method('id', 'clear', { mutates: true }),
  },
};
