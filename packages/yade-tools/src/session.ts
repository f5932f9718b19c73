import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ToolError } from '@pyne/mcp-kit';
import {
  type ClientOptions,
  describeExit,
  type Exit,
  findYade,
  type LaunchedYade,
  launchYade,
  type ProcessOptions,
  YadeClient,
  YadeError,
} from '@pyne/yade-client';

export interface SessionOptions extends ClientOptions {
  /** YADE's launcher: a name on `PATH` or a path. */
  readonly executable?: string;
}

export type LaunchSettings = Pick<ProcessOptions, 'cwd' | 'threads' | 'gui'>;

/** A YADE that this session started. */
export interface Own {
  readonly yade: LaunchedYade;
  readonly client: YadeClient;
  readonly settings: LaunchSettings;
  exit?: Exit;
}

const INSTALL =
  'Install it (Debian, Ubuntu: apt-get install yade), or name its launcher with --yade or YADE_MCP_EXECUTABLE. ' +
  'For a YADE in a container or on another machine, start the bridge there and pass --bridge-url.';
const PASTE = 'To use a YADE that is already open, the user pastes the lines that `yade-mcp bootstrap` prints into it.';
const ACTIONS: Readonly<Record<string, string>> = {
  down: `Call yade_launch to start YADE. ${PASTE}`,
  not_installed: INSTALL,
  yade_not_installed: INSTALL,
  busy:
    'YADE is alive, but inside a call that blocks it, such as saving or packing a large scene. Wait and call ' +
    'yade_status. Code that was sent may still run, so do not simply send it again.',
  connection_lost: 'YADE may have crashed; call yade_status. Code that was sent may have run.',
  not_a_bridge:
    'The third YADE on a machine takes port 9002 for its own prompt. Call yade_launch, or start the bridge on another ' +
    'port and pass --bridge-url.',
  died:
    'Call yade_restart, then yade_restore if there is a checkpoint. After the restart, the log of the task that was ' +
    'running can be read again.',
  unauthorized: 'Set YADE_MCP_BRIDGE_TOKEN for this server to the token that the bridge was started with.',
  unsupported: `This needs the bridge that comes with yade-mcp: call yade_launch. ${PASTE}`,
  no_display: 'Launch without gui: yade_scene_picture and yade_plot need no display.',
};

/** A connection breaks a moment before the end of the process is known. */
const EXIT_NOTICE_MS = 1000;

/** The YADE that the tools talk to: one that this session launched, or else the bridge at the configured URL. */
export class Session {
  readonly #external: YadeClient;
  readonly #closing = new AbortController();
  #own: Own | undefined;
  #turn: Promise<unknown> = Promise.resolve();

  constructor(readonly options: SessionOptions = {}) {
    this.#external = new YadeClient(options);
  }

  get own(): Own | undefined {
    return this.#own;
  }

  get client(): YadeClient {
    if (this.#own?.exit) throw new YadeError('bridge_unavailable', 'YADE has ended.');
    return this.#own?.client ?? this.#external;
  }

  /** Keeps launches and stops from overlapping. */
  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#turn.then(work);
    this.#turn = result.catch(() => {});
    return result;
  }

  async #start(settings: LaunchSettings, signal: AbortSignal): Promise<Own> {
    const { executable } = this.options;
    const yade = await launchYade({ ...settings, executable, signal: AbortSignal.any([signal, this.#closing.signal]) });
    const client = new YadeClient({ ...this.options, url: yade.url, token: yade.token });
    const own: Own = { yade, client, settings: { ...settings, cwd: resolve(settings.cwd ?? '.') } };
    void yade.exited.then((exit) => {
      own.exit = exit;
      client.close();
    });
    this.#own = own;
    return own;
  }

  #launched(): Own {
    if (this.#own) return this.#own;
    throw new ToolError(
      'not_launched',
      'This server has launched no YADE, and it never ends one that somebody else opened.',
    );
  }

  launch(settings: LaunchSettings, signal: AbortSignal): Promise<Own> {
    return this.#inTurn(() => {
      if (!this.#own || this.#own.exit) return this.#start(settings, signal);
      throw new ToolError('already_running', 'YADE is already running. Use it, or call yade_restart for a fresh one.');
    });
  }

  restart(signal: AbortSignal): Promise<Own> {
    return this.#inTurn(async () => {
      const { yade, settings } = this.#launched();
      await yade.stop();
      return this.#start(settings, signal);
    });
  }

  stop(): Promise<Exit> {
    return this.#inTurn(async () => {
      const exit = await this.#launched().yade.stop();
      this.#own = undefined;
      return exit;
    });
  }

  /** Adds to a failure which state YADE is in, and what to do about it. */
  async diagnose(error: ToolError): Promise<ToolError> {
    let { message, details } = error;
    const own = this.#own;
    if (error.code === 'bridge_unavailable' && own && details.reason !== 'busy') {
      const exit = await Promise.race([own.yade.exited, sleep(EXIT_NOTICE_MS, undefined, { ref: false })]);
      if (exit) {
        message = `The YADE that this server launched ${describeExit(exit)}, and its scene is gone.`;
        details = { reason: 'died', output: own.yade.output().slice(-2000) };
      }
    } else if (details.reason === 'down' && !findYade(this.options.executable)) {
      message = `${message} YADE is not installed on this machine.`;
      details = { ...details, reason: 'not_installed' };
    }
    const action = ACTIONS[error.code === 'bridge_unavailable' ? String(details.reason) : error.code];
    return typeof action === 'string'
      ? new ToolError(error.code, `${message} ${action}`, { ...details, action })
      : error;
  }

  /** Ends the YADE that this session launched, if any. */
  async close(): Promise<void> {
    this.#closing.abort();
    this.#external.close();
    await this.#inTurn(async () => this.#own?.yade.stop());
  }
}
