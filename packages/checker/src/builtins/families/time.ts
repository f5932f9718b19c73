import { named, type Section } from '../section.ts';

const PART = '(int time, v4 string timezone?) -> int';
const BACK = 'v5 int bars_back = 0, v6 int timeframe_bars_back = 0';
const BAR_TIME = [
  `(string timeframe, string session?, v4 string timezone?, ${BACK}) -> int`,
  `v5 (string timeframe, string session?, ${BACK}) -> int`,
  `v5 (string timeframe, ${BACK}) -> int`,
];
const DATE = 'int year, int month, int day, int hour = 0, int minute = 0, int second = 0';

/** Times, timeframes and sessions. */
export const time: readonly Section[] = [
  {
    functions: {
      time: [
        BAR_TIME,
        'The opening time of the `timeframe` bar that holds this one, or na if this one is outside `session`. Before v5 a session without days means Monday to Friday.',
      ],
      timestamp: [
        [`(${DATE}) -> simple int`, `(string timezone, ${DATE}) -> simple int`, 'v4 (string dateString) -> const int'],
        "A date as milliseconds since 1970. Fields are in the exchange's zone by default and roll over when too large; text without a zone is UTC.",
      ],
      year: [PART, "The year of a time, by default in the exchange's zone."],
      month: [PART, "The month of a time, 1 to 12, by default in the exchange's zone."],
      weekofyear: [PART, "The week of the year of a time, by default in the exchange's zone."],
      dayofmonth: [PART, "The day of the month of a time, by default in the exchange's zone."],
      dayofweek: [PART, "The weekday of a time, from 1 for Sunday, by default in the exchange's zone."],
      hour: [PART, "The hour of a time, 0 to 23, by default in the exchange's zone."],
      minute: [PART, "The minute of a time, 0 to 59, by default in the exchange's zone."],
      second: [PART, 'The second of a time, 0 to 59.'],
    },
    variables: {
      time: ['int', 'When the bar opens, in milliseconds since 1970 UTC.'],
      timenow: ['int', 'The present time in milliseconds since 1970 UTC, even on historical bars.'],
      year: ['int', "The year in which the bar opens, in the exchange's zone."],
      month: ['int', "The month in which the bar opens, 1 to 12, in the exchange's zone."],
      weekofyear: ['int', "The week of the year in which the bar opens, in the exchange's zone."],
      dayofmonth: [
        'int',
        "The day of the month on which the bar opens, in the exchange's zone. An overnight bar opens before its trading day.",
      ],
      dayofweek: ['int', "The weekday on which the bar opens, from 1 for Sunday, in the exchange's zone."],
      hour: ['int', "The hour at which the bar opens, 0 to 23, in the exchange's zone."],
      minute: ['int', "The minute at which the bar opens, 0 to 59, in the exchange's zone."],
      second: ['int', 'The second at which the bar opens, 0 to 59.'],
      'timeframe.period': [
        'simple string',
        'The timeframe, such as "15" for minutes. A day is "1D" from v6 and "D" before; likewise weeks and months.',
      ],
      'timeframe.multiplier': ['simple int', 'The number in the timeframe: 60 for "60", and 1 for "1D".'],
      'timeframe.isdaily': ['simple bool', 'Whether the timeframe is counted in days.'],
      'timeframe.isdwm': ['simple bool', 'Whether the timeframe is counted in days, weeks or months.'],
      'timeframe.isintraday': ['simple bool', 'Whether the timeframe is counted in units shorter than a day.'],
      'timeframe.isminutes': ['simple bool', 'Whether the timeframe is counted in minutes, as hourly ones are.'],
      'timeframe.ismonthly': ['simple bool', 'Whether the timeframe is counted in months.'],
      'timeframe.isseconds': ['simple bool', 'Whether the timeframe is counted in seconds.'],
      'timeframe.isweekly': ['simple bool', 'Whether the timeframe is counted in weeks.'],
    },
    constants: {
      'dayofweek.sunday': ['int', 1, 'The value of `dayofweek` on a Sunday.'],
      'dayofweek.monday': ['int', 2, 'The value of `dayofweek` on a Monday.'],
      'dayofweek.tuesday': ['int', 3, 'The value of `dayofweek` on a Tuesday.'],
      'dayofweek.wednesday': ['int', 4, 'The value of `dayofweek` on a Wednesday.'],
      'dayofweek.thursday': ['int', 5, 'The value of `dayofweek` on a Thursday.'],
      'dayofweek.friday': ['int', 6, 'The value of `dayofweek` on a Friday.'],
      'dayofweek.saturday': ['int', 7, 'The value of `dayofweek` on a Saturday.'],
      ...named('session.', 'string', {
        regular: 'The main trading hours only.',
        extended: 'The main trading hours, with those before and after.',
      }),
    },
  },
  {
    since: 4,
    functions: {
      time_close: [
        BAR_TIME,
        'The closing time of the `timeframe` bar that holds this one, or na if this one is outside `session`.',
      ],
    },
    variables: {
      time_close: ['int', 'When the bar closes, in milliseconds since 1970 UTC.'],
      time_tradingday: [
        'int',
        'Midnight UTC of the trading day that the bar belongs to. An overnight session belongs to the day on which it ends.',
      ],
      'session.ismarket': ['bool', 'Whether the bar is in the main trading hours.'],
      'session.ispostmarket': ['bool', 'Whether the bar is in the extended hours after the close.'],
      'session.ispremarket': ['bool', 'Whether the bar is in the extended hours before the open.'],
    },
  },
  {
    since: 5,
    functions: {
      'timeframe.change': [
        '(string timeframe = "") -> bool',
        'Whether this is the first bar of a new `timeframe` period.',
      ],
      'timeframe.from_seconds': [
        '(int seconds) -> simple string',
        'The shortest valid timeframe that lasts at least `seconds`, up to "12M".',
      ],
      'timeframe.in_seconds': [
        '(string timeframe?) -> simple int',
        'The length of a timeframe, by default the current one. A month counts as 2,628,003 seconds.',
      ],
    },
    variables: {
      'timeframe.isticks': ['simple bool', 'Whether the timeframe is counted in ticks.'],
      'session.isfirstbar': ['bool', "Whether this is the first bar of the day's session, extended hours included."],
      'session.isfirstbar_regular': ['bool', "Whether this is the first bar of the day's main trading hours."],
      'session.islastbar': ['bool', "Whether this is the last bar of the day's session, extended hours included."],
      'session.islastbar_regular': ['bool', "Whether this is the last bar of the day's main trading hours."],
    },
  },
  {
    since: 6,
    variables: { 'timeframe.main_period': ['simple string', "The script's own timeframe, even inside a request."] },
  },
];
