import { aligned, paragraphs, shortTime } from './table.ts';
import { printable } from './terminal.ts';

type Row = Readonly<Record<string, unknown>>;

/** For each action that lists something: the list's key in the reply, and its columns. */
const LISTS = new Map([
  ['list', ['scripts', 'id', 'symbol', 'timeframe', 'data_source', 'enabled', 'updated_at']],
  [
    'jobs',
    ['jobs', 'id', 'enabled', 'last_status', 'last_bar_time', 'next_due_at', 'last_forward_status', 'last_error'],
  ],
  ['tick', ['jobs', 'script_id', 'status', 'reason', 'last_bar_time', 'alerts', 'error']],
  ['history', ['runs', 'ts', 'script_id', 'status', 'last_bar_time', 'alerts', 'messages', 'error']],
]);

function cellOf(key: string, value: unknown): string {
  if (/^ts$|_at$|_time$/.test(key))
    return value ? shortTime(`${new Date(Number(value)).toISOString().slice(0, 19)}Z`) : '-';
  return printable(String(value ?? '')).slice(0, 120) || '-';
}

/** A runner's list as a table, with times in UTC. Other replies have no such form. */
export function describeReply(action: string, reply: Row): string | undefined {
  const [list, ...keys] = LISTS.get(action) ?? [];
  if (!list) return undefined;
  const rows = (reply[list] as Row[]).map((row) =>
    keys.map((key) => cellOf(key, row[key] ?? (row.cron as Row | undefined)?.[key])),
  );
  return paragraphs([rows.length > 0 ? aligned([keys, ...rows]) : [`There are no ${list}.`]]);
}
