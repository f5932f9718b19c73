import type { InputValue } from '../run/options.ts';
import type { Declaration } from '../run/result.ts';
import type { Family, Implementation } from './define.ts';
import { manifestOf } from './manifest.ts';

export const declare =
  (kind: Declaration['kind']): Implementation =>
  (call, b) => {
    const { parameters, laterParameters } = call.node.overload;
    const known = [...parameters, ...laterParameters].map(({ key }) => [key, call.known(key)] as const);
    const properties = Object.fromEntries(known.filter(([, value]) => value !== undefined)) as Record<
      string,
      InputValue
    >;
    const title = String(properties.title ?? '');
    manifestOf(b).declaration = { kind, version: call.version, title, overlay: !!properties.overlay, properties };
  };

export const declarations: Family = {
  functions: {
    indicator: declare('indicator'),
    library: declare('library'),
    // History reaches back as far as the bars do, so there is no buffer to size.
    max_bars_back: () => {},
  },
};
