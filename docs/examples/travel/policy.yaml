# A travel assistant, tuned. Compare it with cautious.yaml, the first draft.
version: 1

domains:
  travel: medium          # Where someone is going is private, but no medical record.

thresholds:
  confident: 0.75         # A search on a fair reading costs nothing to redo.

limits:
  money: {JPY: 10000, USD: 70, EUR: 70}
  patterns:
    # Rooms and fares keep totals of their own, so a hotel does not use up the day's taxis.
    - {pattern: BOOK_HOTEL, money: {JPY: 30000}}
    - {pattern: BOOK_TRAIN, money: {JPY: 20000}}

agreements:
  - kind: ask
    pattern: BOOK_FLIGHT
    note: {en: Flights are always confirmed, ja: 航空券は必ず確認する}
