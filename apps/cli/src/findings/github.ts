import type { FindingReply } from '@pyne/mcp-tools';

const data = (text: string): string => text.replace(/[%\r\n]/g, encodeURIComponent);
const property = (text: string): string => data(text).replace(/[:,]/g, encodeURIComponent);

/** A workflow command of GitHub Actions. It takes columns only within one line. */
export function annotationOf({
  severity,
  file,
  line,
  column,
  end_line,
  end_column,
  code,
  rule,
  message,
}: FindingReply): string {
  const columns = line === end_line ? `,col=${column + 1},endColumn=${end_column + 1}` : '';
  return `::${severity} file=${property(file)},line=${line},endLine=${end_line}${columns},title=${property(`${code} ${rule}`)}::${data(message)}\n`;
}
