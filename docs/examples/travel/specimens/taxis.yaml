version: 1
title: {en: A day of taxis, ja: タクシー続きの一日}
story:
  en: No single ride is worth a question. The fourth takes the day past its limit.
  ja: 一回ごとに聞くほどの額ではありません。4回目で、その日の合計が上限を超えます。
input: {en: Call a taxi, ja: タクシーを呼んで}
actions:
  - intent: BOOK_RIDE
    summary: {en: "Call a taxi, about ¥2,800.", ja: "タクシーを呼びます（約2,800円）。"}
    confidence: 0.96
    risk: low
    reversibility: medium
    domain: travel
    effects: [purchase]
    amount: 2800 JPY
steps:
  - {repeat: 3, after: 2h, expect: proceed}
  - {after: 2h, expect: {outcome: ask, adjustments: [money_total]}}
