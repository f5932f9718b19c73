import { named, type Section } from '../section.ts';

const LOG = ['(string message)', '(string formatString, any ...args)'];

/** Missing values, casts, alerts, logs and errors. */
export const core: readonly Section[] = [
  {
    functions: {
      na: ['(any x) -> simple bool', 'Whether `x` is missing. Use this instead of `==`, which is false for any na.'],
      nz: [
        '(T source, T replacement?) -> simple T',
        '`source`, or `replacement` where it is na. The default is zero, or a transparent colour.',
      ],
    },
  },
  {
    usesHistory: true,
    functions: {
      fixnan: ['(T source) -> T', '`source`, or where it is na, the last value that this call saw that was not.'],
    },
  },
  {
    globalOnly: true,
    functions: {
      alertcondition: [
        '(bool condition, const string title?, const string message?)',
        'Offers `condition` as the trigger of an alert. The message may hold placeholders such as `{{close}}`.',
      ],
    },
  },
  {
    until: 4,
    functions: {
      iff: [
        '(bool condition, T then, T _else) -> const T',
        '`then` if `condition` holds, else `_else`. Unlike `?:`, it evaluates both on every call.',
      ],
    },
  },
  {
    until: 4,
    usesHistory: true,
    functions: {
      offset: ['(T source, int offset) -> T', 'The value that `source` had `offset` bars ago, like `source[offset]`.'],
    },
  },
  {
    since: 4,
    functions: {
      bool: [
        '(float|bool x) -> const bool',
        'Casts to bool. Zero is false and any other number is true; from v6, na is false.',
      ],
      int: ['(float x) -> const int', 'Casts to int by cutting toward zero. na stays na.'],
      float: ['(float x) -> const float', 'Casts to float, or gives na that type.'],
      string: ['(string x) -> const string', 'Gives na the type string. It does not turn numbers into text.'],
      max_bars_back: ['(any var, const int num)', 'Keeps at least `num` bars of the history of the variable `var`.'],
      alert: [
        '(string message, input string:alert.freq_ freq = alert.freq_once_per_bar)',
        'Fires an alert with `message` when the call runs on a live bar, as often as `freq` allows.',
      ],
    },
    constants: named('alert.freq_', 'string', {
      all: 'Every call fires the alert.',
      once_per_bar: 'Only the first call on a bar fires the alert.',
      once_per_bar_close: 'Only a call on the closing tick of a bar fires the alert.',
    }),
  },
  {
    since: 5,
    functions: {
      'log.info': [LOG, 'Logs a message at the info level. Further arguments fill placeholders as in `str.format`.'],
      'log.warning': [
        LOG,
        'Logs a message at the warning level. Further arguments fill placeholders as in `str.format`.',
      ],
      'log.error': [LOG, 'Logs a message at the error level, formatted as in `str.format`. The script keeps running.'],
      'runtime.error': ['(string message)', 'Stops the script with `message` as its error.'],
    },
  },
];
