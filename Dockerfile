# The MCP server over streamable HTTP, and as the target `runner` the runner.
# `pnpm test:install` runs these steps without a Docker engine.
FROM node:20-bookworm-slim AS build
WORKDIR /src
COPY . .
RUN npx -y pnpm@10 install --frozen-lockfile --filter pyne --filter @pyne/mcp...
RUN npx -y pnpm@10 --filter @pyne/parser --filter @pyne/chart generate && npx -y pnpm@10 --filter @pyne/mcp build
RUN cd apps/pyne-mcp && npx -y pnpm@10 pack --out ../../mcp.tgz
RUN npm install --prefix installed --no-audit --no-fund ./mcp.tgz

FROM build AS build-runner
RUN npx -y pnpm@10 install --frozen-lockfile --filter pyne --filter @pyne/cli... && npx -y pnpm@10 --filter @pyne/cli build
RUN cd apps/cli && npx -y pnpm@10 pack --out ../../cli.tgz
RUN npm install --prefix runner --no-audit --no-fund ./cli.tgz && mkdir state

FROM node:20-bookworm-slim AS runner
WORKDIR /app
COPY --from=build-runner /src/runner/node_modules node_modules
COPY --from=build-runner --chown=node:node /src/state /data
ENV HOST=0.0.0.0 PORT=5002 PYNE_RUNNER_DB=/data/runner.db
USER node
EXPOSE 5002
HEALTHCHECK CMD node -e "fetch('http://127.0.0.1:' + process.env.PORT + '/health').then((reply) => process.exit(reply.ok ? 0 : 1))"
CMD ["node", "node_modules/@pyne/cli/dist/main.js", "serve"]

FROM node:20-bookworm-slim
WORKDIR /app
COPY --from=build /src/installed/node_modules node_modules
ENV PYNE_MCP_TRANSPORT=streamable-http PYNE_MCP_HOST=0.0.0.0 PYNE_MCP_PORT=8080
USER node
EXPOSE 8080
HEALTHCHECK CMD node -e "fetch('http://127.0.0.1:' + process.env.PYNE_MCP_PORT + '/health').then((reply) => process.exit(reply.ok ? 0 : 1))"
CMD ["node", "node_modules/@pyne/mcp/dist/main.js"]
