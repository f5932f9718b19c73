export type { Body, CallOptions, CallResult, Catalog, Envelope, Prompt, Resource } from './catalog.ts';
export { callTool, defineCatalog } from './catalog.ts';
export { listTools, type RootSchema, type ToolListing } from './listing.ts';
export { referenceOf } from './reference.ts';
export type { Annotations, Image, ObjectSchema, Progress, Tool, ToolContext } from './tool.ts';
export { defineTool, ToolError } from './tool.ts';
