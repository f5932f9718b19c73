import type { ServerResponse } from 'node:http';

interface Session<Transport> {
  readonly transport: Transport;
  /** Its requests and streams that are still open. */
  open: number;
  timer?: NodeJS.Timeout;
}

const MAX_SESSIONS = 256;

/** The clients of a server. Many leave without a word, so one with no open request or stream is dropped in time. */
export class Sessions<Transport extends { close(): Promise<void> }> {
  /** The least recently used comes first. */
  private readonly all = new Map<string, Session<Transport>>();

  constructor(private readonly idleMs: number) {}

  add(id: string, transport: Transport, response: ServerResponse): void {
    const sessions = this.all.size < MAX_SESSIONS ? [] : [...this.all.values()];
    void (sessions.find(({ open }) => open === 0) ?? sessions[0])?.transport.close();
    this.all.set(id, { transport, open: 0 });
    this.use(id, response);
  }

  /** A session's transport. The session is busy until the response ends. */
  use(id: string, response: ServerResponse): Transport | undefined {
    const session = this.all.get(id);
    if (!session) return undefined;
    this.all.delete(id);
    this.all.set(id, session);
    clearTimeout(session.timer);
    session.open++;
    response.once('close', () => {
      if (--session.open === 0 && this.all.has(id))
        session.timer = setTimeout(() => session.transport.close(), this.idleMs).unref();
    });
    return session.transport;
  }

  forget(id: string): void {
    clearTimeout(this.all.get(id)?.timer);
    this.all.delete(id);
  }

  async close(): Promise<void> {
    await Promise.all([...this.all.values()].map(({ transport }) => transport.close()));
  }
}
