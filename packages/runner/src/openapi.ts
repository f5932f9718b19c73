import { toJsonSchema } from '@valibot/to-json-schema';
import type * as v from 'valibot';
import { version } from '../package.json';
import type { Route } from './routes.ts';

const schemaOf = (schema: v.GenericSchema) =>
  toJsonSchema(schema, { target: 'draft-2020-12', typeMode: 'input', errorMode: 'ignore' });

const json = (schema: object) => ({ content: { 'application/json': { schema } } });

const reply = (description: string, ...keys: string[]) => ({
  description,
  ...json({
    type: 'object',
    required: keys,
    properties: Object.fromEntries(keys.map((key) => [key, { type: 'string' }])),
  }),
});

export function openApiOf(routes: readonly Route[]): object {
  const paths: Record<string, object> = {};
  for (const { route, summary, body, query, status = 200 } of routes) {
    const [method = '', path = ''] = route.replace(':id', '{id}').split(' ');
    const parameters = [
      ...(path.includes('{id}') ? [{ name: 'id', in: 'path', required: true, schema: { type: 'string' } }] : []),
      ...Object.entries((query && schemaOf(query).properties) ?? {}).map(([name, schema]) => ({
        name,
        in: 'query',
        schema,
      })),
    ];
    const responses = {
      [status]: reply('Success', 'status'),
      default: reply('A refusal or failure', 'status', 'code', 'message'),
    };
    const operation = {
      summary,
      parameters,
      requestBody: body && json(schemaOf(body)),
      responses,
      security: path === '/health' ? [] : undefined,
    };
    paths[path] = { ...paths[path], [method.toLowerCase()]: operation };
  }
  const components = { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } };
  return { openapi: '3.1.0', info: { title: 'PYNE runner', version }, paths, components, security: [{ token: [] }] };
}
