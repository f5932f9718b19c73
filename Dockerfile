# The MCP server over streamable HTTP. .ci/image runs these steps without a Docker engine.
FROM node:20-bookworm-slim AS build
WORKDIR /src
COPY . .
RUN npx -y pnpm@10 install --frozen-lockfile --filter pyne --filter @pyne/mcp...
RUN npx -y pnpm@10 --filter @pyne/parser --filter @pyne/chart generate && npx -y pnpm@10 --filter @pyne/mcp build
RUN cd apps/pyne-mcp && npx -y pnpm@10 pack --out ../../mcp.tgz
RUN npm install --prefix installed --no-audit --no-fund ./mcp.tgz

FROM node:20-bookworm-slim
WORKDIR /app
COPY --from=build /src/installed/node_modules node_modules
ENV PYNE_MCP_TRANSPORT=streamable-http PYNE_MCP_HOST=0.0.0.0 PYNE_MCP_PORT=8080
USER node
EXPOSE 8080
HEALTHCHECK CMD node -e "fetch('http://127.0.0.1:' + process.env.PYNE_MCP_PORT + '/health').then((reply) => process.exit(reply.ok ? 0 : 1))"
CMD ["node", "node_modules/@pyne/mcp/dist/main.js"]
