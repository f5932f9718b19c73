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
      PYNE_API_URL: http://runner:5002
      ADMIN_TOKEN: ${ADMIN_TOKEN:-}
    volumes:
      - ${PYNE_SCRIPTS:-./examples/pine}:/scripts:ro
    read_only: true
    cap_drop: [ALL]
    restart: unless-stopped

  runner:
    # It starts only when it is named, as it needs ADMIN_TOKEN.
    profiles: [runner]
    build: { context: ., target: runner }
    image: pyne-runner
    ports:
      - "127.0.0.1:5002:5002"
    environment:
      ADMIN_TOKEN: ${ADMIN_TOKEN:-}
      ALPHAVANTAGE_API_KEY: ${ALPHAVANTAGE_API_KEY:-}
      ALERT_WEBHOOK_URL: ${ALERT_WEBHOOK_URL:-}
      ALERT_WEBHOOK_SECRET: ${ALERT_WEBHOOK_SECRET:-}
      ALERT_WEBHOOK_ALLOW_PRIVATE: ${ALERT_WEBHOOK_ALLOW_PRIVATE:-}
    volumes:
      - runner:/data
    tmpfs: [/tmp]
    read_only: true
    cap_drop: [ALL]
    restart: unless-stopped

volumes:
  runner:
