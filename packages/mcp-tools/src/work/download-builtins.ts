import { PineFacade } from '@pyne/data/providers';
import type { ToolContext } from '@pyne/mcp-kit';
import type { Host } from '../host.ts';
import type { DownloadArguments, DownloadReply } from '../tools/download-builtins.ts';
import { refusal } from './refusal.ts';

export async function download(
  args: DownloadArguments,
  host: Host,
  { signal, progress }: ToolContext,
): Promise<DownloadReply> {
  const { filter, name = '', offset, limit = Infinity } = args;
  const facade = new PineFacade({ signal });
  try {
    const all = (await facade.list(filter)).filter((script) => script.name.toLowerCase().includes(name.toLowerCase()));
    const templates: DownloadReply['templates'] = all.slice(offset, offset + limit);
    for (const [index, script] of args.include_source ? templates.entries() : []) {
      script.source = await facade.source(script.id, script.version);
      progress({ progress: index + 1, total: templates.length });
    }
    return { count: templates.length, listed: all.length, templates };
  } catch (error) {
    throw refusal(error, undefined, host);
  }
}
