import { homedir } from 'node:os';
import { join } from 'node:path';
import { serverThreads } from '@pyne/jobs';
import * as v from 'valibot';

const between = (least: number, most: number) => {
  const message = `a number from ${least} to ${most}`;
  return v.pipe(
    v.string(),
    v.transform(Number),
    v.number(message),
    v.minValue(least, message),
    v.maxValue(most, message),
  );
};

const flag = v.pipe(v.string(), v.parseBoolean(undefined, '1 or 0'));

const variables = v.object({
  HOST: v.optional(v.string(), '127.0.0.1'),
  PORT: v.optional(between(0, 65_535), '5002'),
  ADMIN_TOKEN: v.optional(v.string()),
  PYNE_RUNNER_DB: v.optional(v.string(), () => join(homedir(), '.pyne', 'runner.db')),
  PYNE_RUNNER_SCHEDULER: v.optional(flag, '1'),
  PYNE_RUNNER_POLL_SECONDS: v.optional(between(0.01, 3600), '1'),
  PYNE_RUNNER_WORKERS: v.optional(between(1, 256), String(serverThreads())),
  ALERT_WEBHOOK_URL: v.optional(v.string()),
  ALERT_WEBHOOK_SECRET: v.optional(v.string()),
  ALERT_WEBHOOK_TIMEOUT: v.optional(between(0.1, 120), '10'),
  ALERT_WEBHOOK_ALLOW_PRIVATE: v.optional(flag, '0'),
});

/** A runner's settings from the environment, where an empty variable counts as unset. */
export function readSettings(env: Readonly<Record<string, string | undefined>>) {
  const parsed = v.safeParse(variables, Object.fromEntries(Object.entries(env).filter(([, value]) => value)));
  if (!parsed.success) throw new Error(`${v.getDotPath(parsed.issues[0])} must be ${parsed.issues[0].message}.`);
  const given = parsed.output;
  return {
    host: given.HOST,
    port: given.PORT,
    token: given.ADMIN_TOKEN,
    database: given.PYNE_RUNNER_DB,
    scheduled: given.PYNE_RUNNER_SCHEDULER,
    pollMs: given.PYNE_RUNNER_POLL_SECONDS * 1000,
    threads: Math.floor(given.PYNE_RUNNER_WORKERS),
    webhookUrl: given.ALERT_WEBHOOK_URL,
    webhookSecret: given.ALERT_WEBHOOK_SECRET,
    webhooks: {
      allowPrivate: given.ALERT_WEBHOOK_ALLOW_PRIVATE,
      timeoutMs: Math.round(given.ALERT_WEBHOOK_TIMEOUT * 1000),
    },
  };
}

export type Settings = ReturnType<typeof readSettings>;
