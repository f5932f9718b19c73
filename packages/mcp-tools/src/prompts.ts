import type { Prompt } from '@pyne/mcp-kit';

/** In a fence longer than any in the script, so that the script cannot end it. */
function fenced(source: string): string {
  const longest = (source.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}pine\n${source.trimEnd()}\n${fence}`;
}

const prompt = (name: string, description: string, task: string): Prompt => ({
  name,
  description,
  arguments: [{ name: 'source', description: 'The Pine text', required: true }],
  render: ({ source = '' }) => `${task}\n\n${fenced(source)}`,
});

export const PROMPTS: readonly Prompt[] = [
  prompt(
    'review_pine',
    'Review a script for errors, repainting and old syntax',
    'Review this Pine script. Call pyne_parse and pyne_lint, and pyne_convert if it is older than v6. Sum up what ' +
      'remains, starting with whatever changes its results, and give the line and a fix for each point.',
  ),
  prompt(
    'debug_pine',
    'Find out why a script fails or gives odd values',
    'Debug this Pine script. Call pyne_parse and pyne_lint, then pyne_execute on 50 bars, or on more if it needs a ' +
      'longer history. Explain each error and the last values. Where a value or signal is unexpected, look at its ' +
      'parts with pyne_inspect.',
  ),
  prompt(
    'convert_to_v6',
    'Convert a script to Pine v6',
    'Convert this Pine script with pyne_convert, and call pyne_lint on the result. Show the converted script, anything ' +
      'whose behaviour changed, and the findings that are left, W002 and C002 among them.',
  ),
];
