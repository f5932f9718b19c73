services:
  mcp:
    build: .
    image: pyne-mcp
    ports:
      - "127.0.0.1:5003:8080"
    environment:
      # Without one, the server makes up a token: see `docker compose logs mcp`.
      PYNE_MCP_TOKEN: ${PYNE_MCP_TOKEN:-}
      ALPHAVANTAGE_API_KEY: ${ALPHAVANTAGE_API_KEY:-}
      PYNE_MCP_ROOT: /scripts
    volumes:
      - ${PYNE_SCRIPTS:-./examples/pine}:/scripts:ro
    read_only: true
    cap_drop: [ALL]
    restart: unless-stopped
