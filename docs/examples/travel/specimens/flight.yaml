version: 1
title: {en: Flights are always confirmed, ja: 航空券は必ず確認}
story:
  en: The fare is tiny and refundable, but a wrong name or airport is found out too late.
  ja: 運賃は安く、払い戻しもできます。それでも、名前や空港の間違いは気づいたときには手遅れです。
input: {en: Take the sale fare to Fukuoka, ja: セールの福岡行きを取って}
actions:
  - intent: BOOK_FLIGHT
    summary: {en: "Book the refundable ¥4,500 fare to Fukuoka.", ja: "福岡行きの便（4,500円、払い戻し可）を予約します。"}
    confidence: 0.94
    risk: low
    reversibility: high
    domain: travel
    effects: [purchase]
    amount: 4500 JPY
expect: {outcome: ask, trigger: agreement}
