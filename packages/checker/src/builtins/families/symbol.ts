import type { Section } from '../section.ts';

/** Facts about the symbol. Inside a request they describe the requested one. */
export const symbol: readonly Section[] = [
  {
    variables: {
      'syminfo.mintick': ['simple float', 'The smallest step of the price.'],
      'syminfo.pointvalue': [
        'simple float',
        'What one contract gains when the price rises by 1; usually 1 except for futures.',
      ],
      'syminfo.prefix': ['simple string', 'The exchange, such as "NASDAQ".'],
      'syminfo.root': ['simple string', 'The root of a derivative, such as "ES" for "ES1!"; otherwise the ticker.'],
      'syminfo.session': ['simple string', 'Which hours the bars cover: `session.regular` or `session.extended`.'],
      'syminfo.ticker': ['simple string', 'The symbol without its exchange, such as "AAPL".'],
      'syminfo.tickerid': ['simple string', 'The symbol with its exchange and any modifiers, such as "NASDAQ:AAPL".'],
      'syminfo.timezone': ['simple string', 'The time zone of the exchange, such as "America/New_York".'],
    },
  },
  {
    since: 4,
    variables: {
      'syminfo.basecurrency': ['simple string', 'The first currency of a pair: "EUR" for EURUSD.'],
      'syminfo.currency': ['simple string', 'The currency of the prices: "USD" for EURUSD.'],
      'syminfo.description': ['simple string', 'The full name of the instrument.'],
      'syminfo.type': ['simple string', 'The kind of market, such as "stock", "futures", "forex" or "crypto".'],
    },
  },
  {
    since: 5,
    functions: {
      'syminfo.prefix': ['(string symbol) -> simple string', 'The exchange of a symbol.'],
      'syminfo.ticker': ['(string symbol) -> simple string', 'A symbol without its exchange.'],
    },
    variables: {
      'syminfo.country': ['simple string', 'The two-letter code of the country where it trades, or na.'],
      'syminfo.employees': ['simple int', 'How many people the company employs, or na.'],
      'syminfo.expiration_date': ['simple int', 'The start of the last day of a futures contract, or na.'],
      'syminfo.industry': ['simple string', "The company's industry, or na."],
      'syminfo.minmove': ['simple int', 'The numerator of the tick, over `syminfo.pricescale`.'],
      'syminfo.pricescale': ['simple int', 'The denominator of the tick, under `syminfo.minmove`.'],
      'syminfo.sector': ['simple string', "The company's sector, or na."],
      'syminfo.shareholders': ['simple int', 'How many shareholders the company has, or na.'],
      'syminfo.shares_outstanding_float': ['simple float', 'How many shares are free to trade, or na.'],
      'syminfo.shares_outstanding_total': [
        'simple int',
        'How many shares are outstanding, restricted ones included, or na.',
      ],
      'syminfo.volumetype': ['simple string', 'What volume counts: "base", "quote", "tick" or "n/a".'],
      'syminfo.recommendations_buy': ['int', 'How many analysts rate it a buy.'],
      'syminfo.recommendations_buy_strong': ['int', 'How many analysts rate it a strong buy.'],
      'syminfo.recommendations_date': ['int', "When the latest set of analysts' ratings began."],
      'syminfo.recommendations_hold': ['int', 'How many analysts rate it a hold.'],
      'syminfo.recommendations_sell': ['int', 'How many analysts rate it a sell.'],
      'syminfo.recommendations_sell_strong': ['int', 'How many analysts rate it a strong sell.'],
      'syminfo.recommendations_total': ['int', 'How many analysts rate it at all.'],
      'syminfo.target_price_average': ['float', "The mean of analysts' one-year price targets."],
      'syminfo.target_price_date': ['int', "When the latest set of analysts' price targets began."],
      'syminfo.target_price_estimates': ['float', 'How many price targets analysts have given.'],
      'syminfo.target_price_high': ['float', "The highest of analysts' one-year price targets."],
      'syminfo.target_price_low': ['float', "The lowest of analysts' one-year price targets."],
      'syminfo.target_price_median': ['float', "The median of analysts' one-year price targets."],
    },
  },
  {
    since: 6,
    variables: {
      'syminfo.cftc_code': ['simple string', 'The code of a futures market in the reports of the CFTC.'],
      'syminfo.current_contract': ['simple string', 'The contract behind a continuous future, or na.'],
      'syminfo.isin': ['simple string', 'The twelve-character international number of the security, or "".'],
      'syminfo.main_tickerid': ['simple string', "The chart's own symbol with its exchange, even inside a request."],
      'syminfo.mincontract': ['simple float', 'The smallest quantity that can be traded.'],
    },
  },
];
