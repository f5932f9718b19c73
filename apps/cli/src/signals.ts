const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** Under npx or `timeout`, one Ctrl-C arrives twice: from the terminal, and passed on by the parent. */
const ECHO_MS = 500;

/** Aborted by the first Ctrl-C or SIGTERM, so that a command can end in order. A later one ends the process. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  const stop = () => {
    setTimeout(() => {
      for (const name of SIGNALS) process.off(name, stop);
    }, ECHO_MS).unref();
    controller.abort();
  };
  for (const name of SIGNALS) process.on(name, stop);
  return controller.signal;
}
