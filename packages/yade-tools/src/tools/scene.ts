import { defineTool, type ObjectSchema, type Tool, type ToolContext } from '@pyne/mcp-kit';
import * as v from 'valibot';
import { callPython } from '../python.ts';
import type { Session } from '../session.ts';
import { flag, READS, text, whole } from './fields.ts';

const maybeNumber = v.nullable(v.number());
const counts = v.record(v.string(), v.number());
const names = v.array(v.string());
const box = v.object({ min: v.array(v.number()), max: v.array(v.number()) });

const summary = v.object({
  iteration: v.number(),
  simulated_time: v.number(),
  running: v.boolean(),
  bodies: v.object({
    count: v.number(),
    dynamic: v.number(),
    by_shape: counts,
    radius: v.nullable(v.object({ min: v.number(), mean: v.number(), max: v.number() })),
    centres: v.nullable(box),
    max_speed: maybeNumber,
    not_finite: v.number(),
  }),
  contacts: v.object({ count: v.number(), by_physics: counts, per_dynamic_body: maybeNumber }),
  engines: v.array(v.looseObject({ index: v.number(), type: v.string() })),
  energy: v.object({ kinetic: maybeNumber, tracked: v.nullable(v.record(v.string(), maybeNumber)) }),
  unbalanced_force: maybeNumber,
  time_step: v.object({ dt: v.number(), critical: maybeNumber, ratio: maybeNumber, automatic: v.boolean() }),
  periodic_cell: v.nullable(v.array(v.number())),
  plot_columns: names,
  warnings: names,
});

const picture = v.object({
  iteration: v.number(),
  spheres: v.number(),
  drawn_as_bounds: counts,
  left_out: v.number(),
  extent: box,
  color_range: v.nullable(v.array(v.number())),
});

const table = v.object({
  total_rows: v.number(),
  thinned: v.boolean(),
  rows: v.array(v.number()),
  columns: v.array(
    v.object({ name: v.string(), min: maybeNumber, max: maybeNumber, last: maybeNumber, values: v.array(maybeNumber) }),
  ),
});

const chart = v.object({
  panels: v.array(v.object({ x: v.string(), y: names, y2: names })),
  panels_left_out: v.number(),
  total_rows: v.number(),
});

const columns = (description: string) => v.optional(v.pipe(names, v.maxLength(64), v.description(description)));
const axis = v.picklist(['x', 'y', 'z']);
const degrees = (description: string) =>
  v.pipe(v.number(), v.minValue(-360), v.maxValue(360), v.description(description));

/** The tools that look at the scene and at `plot.data`. All of them work during a run. */
export function sceneTools(session: Session): Tool[] {
  async function draw<Schema extends ObjectSchema>(
    name: 'picture.draw' | 'plots.draw',
    args: Readonly<Record<string, unknown>>,
    schema: Schema,
    { signal, attach }: ToolContext,
  ): Promise<v.InferOutput<Schema>> {
    const { png, ...about } = await callPython(session, name, args, v.looseObject({ png: v.string() }), signal);
    attach({ data: Buffer.from(png, 'base64'), mimeType: 'image/png' });
    return v.parse(schema, about);
  }

  return [
    defineTool({
      name: 'yade_scene_summary',
      title: 'Summarize the scene',
      description:
        'Returns bodies, contacts, engines, energy, the unbalanced force, and the time step against the P-wave critical ' +
        'one, with warnings about an unstable or diverged run. Works during a run.',
      input: v.object({}),
      output: summary,
      annotations: READS,
      handler: (_, { signal }) => callPython(session, 'summary.summarize', {}, summary, signal),
    }),

    defineTool({
      name: 'yade_scene_picture',
      title: 'Picture the scene',
      description:
        'Returns a PNG of the scene, without needing a display: shaded spheres, and the edges of boxes, facets, walls, ' +
        'polyhedra and the periodic cell. Other shapes appear as their bounding boxes. Works during a run.',
      input: v.object({
        color_by: v.optional(
          v.picklist(['speed', 'radius', 'height', 'displacement', 'rotation', 'contacts', 'color']),
          'speed',
        ),
        azimuth: v.optional(degrees('Degrees about the up axis; 0 and 90 look along an axis'), 30),
        elevation: v.optional(degrees('Degrees above the horizon; 90 looks down'), 20),
        up: v.optional(v.pipe(axis, v.description('The axis that points up')), 'z'),
        cut: v.optional(v.pipe(axis, v.description('Hide the nearer half along this axis, to see inside'))),
        zoom: flag('Frame the spheres alone, for a container that dwarfs them'),
      }),
      output: picture,
      annotations: READS,
      handler: (args, context) => draw('picture.draw', { cut: null, ...args }, picture, context),
    }),

    defineTool({
      name: 'yade_plot_data',
      title: 'Read plot.data',
      description:
        'Returns what a script recorded with plot.addData. Long columns are thinned to evenly spaced rows, first and last ' +
        'included; min, max and last cover every row from from_row on. Missing and non-finite values are null.',
      input: v.object({
        columns: columns('All by default'),
        from_row: v.optional(
          v.pipe(v.number(), v.integer(), v.description('The first row; -10 gives the last ten')),
          0,
        ),
        max_rows: v.optional(whole(2, 2000, 'Rows to return; a reply holds 5,000 values at most'), 50),
      }),
      output: table,
      annotations: READS,
      handler: (args, { signal }) => callPython(session, 'plots.read', { columns: null, ...args }, table, signal),
    }),

    defineTool({
      name: 'yade_plot',
      title: 'Plot plot.data',
      description:
        "Returns a PNG of plot.data: the script's own plot.plots and plot.labels by default, or the columns that you name.",
      input: v.object({
        x: v.optional(text('The column along the x axis')),
        y: columns('Columns on the left axis'),
        y2: columns('Columns on the right axis'),
        log_y: flag('Make the left axis logarithmic'),
      }),
      output: chart,
      annotations: READS,
      handler: (args, context) => draw('plots.draw', { x: null, y: null, y2: null, ...args }, chart, context),
    }),
  ];
}
