/*
 * How the parameters of old versions differ from the newest ones. Functions and parameters go by their newest names,
 * and declarations are in the notation of `notation.ts`. Each table runs from the oldest version to the newest, and
 * the first entry that covers a version applies.
 */
import type { Version } from '@pyne/parser';

export interface RemovedParameter {
  readonly until: Version;
  readonly functions: readonly string[];
  readonly declaration: string;
}

/** Parameters that no longer exist. They stand last, unless `oldOrders` places them. */
export const removedParameters: readonly RemovedParameter[] = [
  { until: 5, functions: ['indicator', 'strategy'], declaration: 'const bool linktoseries?' },
  {
    until: 5,
    functions: ['bgcolor', 'fill', 'plot', 'plotarrow', 'plotchar', 'plotshape'],
    declaration: 'float transp?',
  },
  {
    until: 5,
    functions: [
      'strategy.cancel',
      'strategy.cancel_all',
      'strategy.close',
      'strategy.close_all',
      'strategy.entry',
      'strategy.exit',
      'strategy.order',
    ],
    declaration: 'bool when = true',
  },
];

export interface OldOrder {
  readonly until: Version;
  /** The last version that takes this order as well as the newer one. */
  readonly toleratedUntil?: Version;
  readonly function: string;
  /** The parameter that `moved` followed. If absent, they came first. */
  readonly after?: string;
  readonly moved: readonly string[];
}

/** Parameters that stood elsewhere. */
export const oldOrders: readonly OldOrder[] = [
  { until: 4, function: 'bgcolor', after: 'color', moved: ['transp'] },
  { until: 4, function: 'fill', after: 'color', moved: ['transp'] },
  { until: 4, function: 'plot', after: 'trackprice', moved: ['transp'] },
  { until: 4, function: 'plotarrow', after: 'colordown', moved: ['transp'] },
  { until: 4, function: 'plotchar', after: 'color', moved: ['transp'] },
  { until: 4, function: 'plotshape', after: 'color', moved: ['transp'] },
  {
    until: 4,
    function: 'indicator',
    after: 'max_bars_back',
    moved: ['max_lines_count', 'max_labels_count', 'timeframe', 'timeframe_gaps', 'max_boxes_count'],
  },
  {
    until: 4,
    function: 'strategy',
    after: 'currency',
    moved: [
      'max_lines_count',
      'max_labels_count',
      'slippage',
      'commission_type',
      'commission_value',
      'process_orders_on_close',
      'close_entries_rule',
      'margin_long',
      'margin_short',
      'max_boxes_count',
    ],
  },
  { until: 4, toleratedUntil: 5, function: 'strategy.close', after: 'id', moved: ['when'] },
  { until: 4, toleratedUntil: 5, function: 'strategy.close_all', moved: ['when'] },
  { until: 4, toleratedUntil: 5, function: 'strategy.entry', after: 'comment', moved: ['when'] },
  { until: 4, toleratedUntil: 5, function: 'strategy.exit', after: 'comment', moved: ['when'] },
  { until: 4, toleratedUntil: 5, function: 'strategy.order', after: 'comment', moved: ['when'] },
];

export interface ChangedParameters {
  readonly until: Version;
  readonly functions: readonly string[];
  readonly declarations: readonly string[];
}

/** Parameters that had another default, type or qualifier. */
export const changedParameters: readonly ChangedParameters[] = [
  {
    until: 2,
    functions: ['request.security'],
    declarations: ['simple bool:barmerge.lookahead_ lookahead = barmerge.lookahead_on'],
  },
  { until: 3, functions: ['indicator', 'strategy'], declarations: ['const int precision = 4'] },
  { until: 4, functions: ['indicator', 'strategy'], declarations: ['const string title?'] },
  // Styles were plain numbers, so one of either family passed for the other.
  { until: 4, functions: ['plot'], declarations: ['input plot_style|hline_style style = plot.style_line'] },
  { until: 4, functions: ['hline'], declarations: ['input hline_style|plot_style linestyle = hline.style_dashed'] },
  { until: 4, functions: ['bgcolor', 'fill'], declarations: ['float transp = 90'] },
  { until: 4, functions: ['strategy'], declarations: ['const float initial_capital = 100000'] },
  { until: 4, functions: ['strategy.entry', 'strategy.order'], declarations: ['bool:strategy. direction'] },
  {
    until: 4,
    functions: [
      'request.dividends',
      'request.earnings',
      'request.financial',
      'request.quandl',
      'request.security',
      'request.splits',
    ],
    declarations: [
      'simple bool:barmerge.gaps_ gaps = barmerge.gaps_off',
      'simple bool:barmerge.lookahead_ lookahead = barmerge.lookahead_off',
    ],
  },
  {
    until: 5,
    functions: ['strategy'],
    declarations: [
      'const string:strategy. default_qty_type = strategy.fixed',
      'const float default_qty_value = 1',
      'const float initial_capital = 1000000',
      'const float margin_long = 0',
      'const float margin_short = 0',
    ],
  },
  { until: 5, functions: ['indicator', 'library', 'strategy'], declarations: ['const bool dynamic_requests = false'] },
  {
    until: 5,
    functions: ['label.new'],
    declarations: ['color textcolor = color.black', 'string:size. size = size.normal'],
  },
  { until: 5, functions: ['label.set_size'], declarations: ['string:size. size = size.auto'] },
  { until: 5, functions: ['box.new'], declarations: ['string:size. text_size = size.auto'] },
  { until: 5, functions: ['box.set_text_size'], declarations: ['string:size. text_size'] },
  {
    until: 5,
    functions: ['table.cell', 'table.cell_set_text_size'],
    declarations: ['string:size. text_size = size.normal'],
  },
  { until: 5, functions: ['array.new_bool'], declarations: ['bool initial_value?'] },
  {
    until: 5,
    functions: ['barcolor', 'bgcolor', 'plot', 'plotarrow', 'plotchar', 'plotshape'],
    declarations: ['int offset = 0'],
  },
];

export interface OldSignatures {
  readonly until: Version;
  readonly function: string;
  readonly signatures: readonly string[];
}

const INPUT = 'T defval, const string title?, const string:input. type?';
const CONFIRM = 'const bool confirm = false';
const LAYOUT = 'v4 const string tooltip?, v4 const string inline?, v4 const string group?';

/** Functions whose overloads were others altogether. */
export const oldSignatures: readonly OldSignatures[] = [
  {
    until: 3,
    function: 'ticker.kagi',
    signatures: [
      '(string symbol, float reversal) -> simple string',
      '(string symbol, string source, float reversal) -> simple string',
    ],
  },
  {
    until: 3,
    function: 'ticker.linebreak',
    signatures: [
      '(string symbol, int number_of_lines) -> simple string',
      '(string symbol, string source, int number_of_lines) -> simple string',
    ],
  },
  {
    until: 3,
    function: 'ticker.renko',
    signatures: [
      '(string symbol, string style, float param) -> simple string',
      '(string symbol, string source, string style, float param) -> simple string',
    ],
  },
  {
    until: 4,
    function: 'input',
    // The numeric form is first, or a bare `minval` would be read as `confirm`: numbers pass for bools here.
    signatures: [
      `(${INPUT}, const float minval?, const float maxval?, ${CONFIRM}, const float step = 1, const list<T> options?, ${LAYOUT}) -> input T`,
      `(${INPUT}, ${CONFIRM}, ${LAYOUT}) -> input T`,
      `(${INPUT}, ${CONFIRM}, const list<T> options?, ${LAYOUT}) -> input T`,
      `v4 (${INPUT}, const string inline?, const string group?, const string tooltip?) -> input T`,
    ],
  },
  {
    until: 4,
    function: 'ta.change',
    signatures: ['(float source, int length = 1) -> float', '(bool source, int length = 1) -> bool'],
  },
  {
    until: 4,
    function: 'ta.rsi',
    signatures: ['(float source, simple int length) -> float', '(float x, float y) -> float'],
  },
];
