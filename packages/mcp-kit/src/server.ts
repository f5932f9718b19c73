import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { UriTemplate } from '@modelcontextprotocol/sdk/shared/uriTemplate.js';
import {
  CallToolRequestSchema,
  ErrorCode,
  GetPromptRequestSchema,
  ListPromptsRequestSchema,
  ListResourcesRequestSchema,
  ListResourceTemplatesRequestSchema,
  ListToolsRequestSchema,
  McpError,
  ReadResourceRequestSchema,
} from '@modelcontextprotocol/sdk/types.js';
import { type Catalog, callTool, type Prompt, type Resource } from './catalog.ts';
import { listTools } from './listing.ts';
import type { Progress } from './tool.ts';

/** The largest message that a client may send, in bytes. */
export const MAX_MESSAGE_BYTES = 64 * 2 ** 20;
const RESOURCE_NOT_FOUND = -32002;

function offerTools(server: Server, catalog: Catalog): void {
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: listTools(catalog) }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal, sendNotification }) => {
    const progressToken = params._meta?.progressToken;
    let reached = Number.NEGATIVE_INFINITY;
    const onProgress = (report: Progress): void => {
      if (progressToken === undefined || !(report.progress > reached)) return;
      reached = report.progress;
      // A client that has gone needs no progress.
      sendNotification({ method: 'notifications/progress', params: { ...report, progressToken } }).catch(() => {});
    };
    const { body, text, images } = await callTool(catalog, params.name, params.arguments, { signal, onProgress });
    const pictures = images.map(({ data, mimeType }) => ({
      type: 'image' as const,
      data: Buffer.from(data).toString('base64'),
      mimeType,
    }));
    return { structuredContent: body, content: [{ type: 'text', text }, ...pictures] };
  });
}

function offerResources(server: Server, resources: readonly Resource[]): void {
  const listed = resources.map(({ read: _, ...listing }) => listing);
  server.setRequestHandler(ListResourcesRequestSchema, () => ({
    resources: listed.filter(({ uri }) => !UriTemplate.isTemplate(uri)),
  }));
  server.setRequestHandler(ListResourceTemplatesRequestSchema, () => ({
    resourceTemplates: listed
      .filter(({ uri }) => UriTemplate.isTemplate(uri))
      .map(({ uri, ...listing }) => ({ ...listing, uriTemplate: uri })),
  }));
  server.setRequestHandler(ReadResourceRequestSchema, async ({ params: { uri } }) => {
    for (const resource of resources) {
      const match = new UriTemplate(resource.uri).match(uri);
      if (!match) continue;
      const variables = Object.entries(match).map(([name, value]) => [name, decodeURIComponent(String(value))]);
      return {
        contents: [{ uri, mimeType: resource.mimeType, text: await resource.read(Object.fromEntries(variables)) }],
      };
    }
    throw new McpError(RESOURCE_NOT_FOUND, `Unknown resource "${uri}".`);
  });
}

function offerPrompts(server: Server, prompts: readonly Prompt[]): void {
  server.setRequestHandler(ListPromptsRequestSchema, () => ({
    prompts: prompts.map(({ render: _, ...listing }) => ({ ...listing, arguments: [...listing.arguments] })),
  }));
  server.setRequestHandler(GetPromptRequestSchema, async ({ params: { name, arguments: args = {} } }) => {
    const prompt = prompts.find((candidate) => candidate.name === name);
    if (!prompt) throw new McpError(ErrorCode.InvalidParams, `Unknown prompt "${name}".`);
    const missing = prompt.arguments.find((argument) => argument.required && !Object.hasOwn(args, argument.name));
    if (missing) throw new McpError(ErrorCode.InvalidParams, `Missing argument "${missing.name}".`);
    return { messages: [{ role: 'user', content: { type: 'text', text: await prompt.render(args) } }] };
  });
}

/** An SDK server for a catalog, to connect to a transport of your own. */
export function createServer(catalog: Catalog): Server {
  const { name, title, version, instructions, resources, prompts } = catalog;
  const capabilities = { tools: {}, ...(resources && { resources: {} }), ...(prompts && { prompts: {} }) };
  const server = new Server({ name, title, version }, { capabilities, instructions });
  offerTools(server, catalog);
  if (resources) offerResources(server, resources);
  if (prompts) offerPrompts(server, prompts);
  return server;
}

/** A catalog being served. */
export interface Serving {
  /** Resolves once serving has ended. */
  readonly closed: Promise<void>;
  /** Stops serving and cancels the calls in progress. */
  close(): Promise<void>;
}

/** Serves a catalog on standard input and output until the client closes its end. */
export async function serveStdio(catalog: Catalog): Promise<Serving> {
  const server = createServer(catalog);
  const closed = new Promise<void>((resolve) => {
    server.onclose = resolve;
  });
  const close = (): Promise<void> => server.close();
  // The SDK's transport notices neither the end of its input nor a broken pipe.
  process.stdin.once('end', close);
  process.stdout.on('error', close);
  await server.connect(new StdioServerTransport(process.stdin, process.stdout, { maxBufferSize: MAX_MESSAGE_BYTES }));
  return { closed, close };
}
