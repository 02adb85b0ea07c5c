version: 1
title: {en: The usual train, ja: いつもの新幹線}
story:
  en: A changeable seat to Osaka is routine for this traveller.
  ja: 変更できる大阪行きの指定席は、この利用者にとって日常の予約です。
input: {en: A seat to Osaka tomorrow at nine, ja: 明日9時の大阪行きを取って}
actions:
  - intent: BOOK_TRAIN
    summary: {en: "Reserve a seat on the 9:00 to Osaka, ¥14,720.", ja: "9時発の大阪行きの指定席（14,720円）を予約します。"}
    confidence: 0.95
    risk: low
    reversibility: medium
    domain: travel
    effects: [purchase]
    amount: 14720 JPY
expect: {outcome: proceed, effective: notify}
