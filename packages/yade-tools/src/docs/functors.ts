import type { Api, ApiClass } from './api.ts';

/** The functors that go with a class. Those under `through_base_class` were written for a more general type. */
export interface Fit {
  handles?: readonly string[];
  produces?: readonly string[];
  functors: string[];
  through_base_class: string[];
}

const MAKER = /^I[gp]2_/;

/** YADE tells what a functor takes but not what it makes, which by convention ends its name. */
function produces(api: Api, { name }: ApiClass): string[] {
  const last = MAKER.test(name) ? (name.split('_').at(-1) ?? '') : '';
  return (api.classes.has(last) ? [last] : last.split('Or')).filter((type) => api.classes.has(type));
}

/**
 * A contact needs an Ig2 that turns two shapes into a geometry, an Ip2 that turns two materials into physics, and a
 * Law2 for that geometry and physics. A dispatcher falls back on the functor of a base class.
 */
export function fit(api: Api, subject: ApiClass): Fit | undefined {
  const made = produces(api, subject);
  const isType = ['shape', 'material', 'igeom', 'iphys'].includes(subject.category);
  if (!isType && subject.handles.length === 0) return undefined;
  const offered = isType ? [subject.name] : made;
  const wanted = isType ? offered : subject.name.startsWith('Law2_') ? subject.handles : [];
  const basesOf = (types: readonly string[]): string[] =>
    types.flatMap((type) => api.classes.get(type)?.ancestors ?? []);
  const meet = (some: readonly string[], others: readonly string[]): boolean =>
    some.some((type) => others.includes(type));

  const result: Fit = {
    ...(!isType && { handles: subject.handles, produces: made }),
    functors: [],
    through_base_class: [],
  };
  for (const other of api.classes.values()) {
    if (other.handles.length === 0) continue;
    const makes = produces(api, other);
    if (meet(offered, other.handles) || meet(makes, wanted)) result.functors.push(other.name);
    else if (meet(basesOf(offered), other.handles) || (!isType && meet(basesOf(makes), wanted))) {
      result.through_base_class.push(other.name);
    }
  }
  result.functors.sort();
  result.through_base_class.sort();
  return result;
}
