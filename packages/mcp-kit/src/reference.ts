import type { JsonSchema } from '@valibot/to-json-schema';
import type { Catalog } from './catalog.ts';
import { listTools, rootSchema, type ToolListing } from './listing.ts';
import type { Tool } from './tool.ts';

const code = (text: string): string => `\`${text}\``;
const row = (cells: readonly string[]): string =>
  `| ${cells.map((cell) => cell.replace(/[|<]/g, '\\$&')).join(' | ')} |`;
const table = (heads: readonly string[], rows: readonly string[]): string =>
  [row(heads), row(heads.map(() => '---')), ...rows].join('\n');

function typeOf(schema: JsonSchema | boolean | readonly unknown[] | undefined): string {
  if (typeof schema !== 'object' || Array.isArray(schema)) return 'any';
  const { enum: choices, anyOf, type = 'any', items, properties = {}, required = [] } = schema as JsonSchema;
  if (choices) return choices.map((choice) => code(String(choice))).join(', ');
  if (anyOf) return [...new Set(anyOf.map(typeOf))].join(' or ');
  if (type === 'array') return typeOf(items) === 'any' ? 'list' : `list of ${typeOf(items)}`;
  const keys = Object.keys(properties).map((key) => (required.includes(key) ? key : `${key}?`));
  return keys.length > 0 ? code(`{${keys.join(', ')}}`) : [type].flat().join(' or ');
}

function argumentRows({ inputSchema: { properties, required } }: ToolListing): Map<string, string> {
  return new Map(
    Object.entries<JsonSchema>(properties).map(([name, schema]) => {
      const fallback = required.includes(name)
        ? 'required'
        : 'default' in schema
          ? code(JSON.stringify(schema.default))
          : '';
      return [name, row([code(name), typeOf(schema), fallback, schema.description ?? ''])];
    }),
  );
}

const ARGUMENT_HEADS = ['Argument', 'Type', 'Default', 'Meaning'];

/** Markdown on every tool, resource and prompt. Arguments that three or more tools have alike are described once. */
export function referenceOf(catalog: Catalog): string {
  const tools = listTools(catalog);
  const all = tools.flatMap((tool) => [...argumentRows(tool)]);
  const shared = new Map(all.filter(([, text]) => all.filter(([, other]) => other === text).length >= 3).reverse());
  const sections = tools.map((tool, index) => {
    const rows = [...argumentRows(tool)];
    const own = rows.filter(([name, text]) => shared.get(name) !== text).map(([, text]) => text);
    const common = rows.filter(([name, text]) => shared.get(name) === text).map(([name]) => code(name));
    const { properties, required } = rootSchema((catalog.tools[index] as Tool).output);
    const keys = Object.entries<JsonSchema>(properties).map(([name, schema]) => {
      return row([code(required.includes(name) ? name : `${name}?`), typeOf(schema), schema.description ?? '']);
    });
    const { readOnlyHint, openWorldHint } = tool.annotations;
    return [
      `## ${code(tool.name)}`,
      `${tool.description} ${readOnlyHint ? 'It changes nothing' : 'It may change things'}${openWorldHint ? ', and may use the network' : ''}.`,
      own.length > 0 && table(ARGUMENT_HEADS, own),
      common.length > 0 && `[Shared arguments](#shared-arguments): ${common.join(', ')}.`,
      table(['Reply', 'Type', 'Meaning'], keys),
    ];
  });
  const { resources = [], prompts = [] } = catalog;
  const parts = [
    table(
      ['Tool', 'Purpose'],
      tools.map(({ name, title }) => row([`[${code(name)}](#${name})`, title])),
    ),
    ...sections.flat(),
    shared.size > 0 &&
      `## Shared arguments\n\n${table(
        ARGUMENT_HEADS,
        [...new Set(all.map(([, text]) => text))].filter((text) => [...shared.values()].includes(text)),
      )}`,
    resources.length > 0 &&
      `## Resources\n\n${table(
        ['URI', 'Content'],
        resources.map(({ uri, description }) => row([code(uri), description])),
      )}`,
    prompts.length > 0 &&
      `## Prompts\n\n${table(
        ['Prompt', 'Purpose'],
        prompts.map((prompt) =>
          row([code(`${prompt.name}(${prompt.arguments.map(({ name }) => name).join(', ')})`), prompt.description]),
        ),
      )}`,
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}
