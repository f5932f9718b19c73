import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import type { Catalog, Envelope } from './catalog.ts';
import type { Annotations, ObjectSchema } from './tool.ts';

/** A JSON Schema whose root is an object, as MCP requires. */
export interface RootSchema {
  readonly type: 'object';
  readonly properties: Record<string, object>;
  readonly required: string[];
  readonly [keyword: string]: unknown;
}

/** A tool as `tools/list` shows it. */
export interface ToolListing {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  readonly inputSchema: RootSchema;
  readonly outputSchema: RootSchema;
  readonly annotations: Annotations;
}

const branches = (schema: JsonSchema): JsonSchema[] =>
  (schema.anyOf ?? schema.oneOf)?.flatMap((branch) => (typeof branch === 'object' ? branches(branch) : [])) ?? [schema];

/** Clients reject a union at the root, so its objects become one that requires only what all of them require. */
export function rootSchema(schema: v.GenericSchema): RootSchema {
  // Checks that JSON Schema cannot express are left out of the listing; valibot still applies them.
  const json = toJsonSchema(schema, { target: 'draft-2020-12', typeMode: 'input', errorMode: 'ignore' });
  const objects = branches(json);
  const properties = [...new Set(objects.flatMap((object) => Object.keys(object.properties ?? {})))].map((name) => {
    const forms = objects.flatMap((object) => object.properties?.[name] ?? []);
    return [name, forms.length === 1 ? forms[0] : { anyOf: forms }];
  });
  return {
    type: 'object',
    properties: Object.fromEntries(properties),
    required: (objects[0]?.required ?? []).filter((name) => objects.every(({ required }) => required?.includes(name))),
    ...(json.$defs && { $defs: json.$defs }),
  };
}

/**
 * Covers both success and failure. A failure's optional keys would be repeated for every tool, so they are listed only
 * where a success has them too, and a client would otherwise hold them to the success's type.
 */
function outputSchemaOf(output: ObjectSchema, { successSchema, failureSchema }: Envelope): RootSchema {
  const success = successSchema(output);
  const both = rootSchema(v.union([success, failureSchema]));
  const kept = [...Object.keys(rootSchema(success).properties), ...rootSchema(failureSchema).required];
  return {
    ...both,
    properties: Object.fromEntries(Object.entries(both.properties).filter(([name]) => kept.includes(name))),
  };
}

/** Every listing goes into a model's context, so bounds that tell it nothing are left out. They are still enforced. */
const withoutTrivia = (schema: RootSchema): RootSchema =>
  JSON.parse(JSON.stringify(schema), (key, value) =>
    (key === 'minLength' && value === 1) || (key === 'maximum' && value === Number.MAX_SAFE_INTEGER)
      ? undefined
      : value,
  );

/** Describes a catalog's tools with JSON Schemas. */
export const listTools = ({ tools, envelope }: Catalog): ToolListing[] =>
  tools.map(({ name, title, description, input, output, annotations }) => ({
    name,
    title,
    description,
    inputSchema: { ...withoutTrivia(rootSchema(input)), additionalProperties: input.type === 'loose_object' },
    outputSchema: outputSchemaOf(output, envelope),
    annotations,
  }));
