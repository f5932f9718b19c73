export { isLoopback } from './access.ts';
export { type HttpOptions, type HttpServing, serveHttp } from './http.ts';
export { createServer, type Serving, serveStdio } from './server.ts';
