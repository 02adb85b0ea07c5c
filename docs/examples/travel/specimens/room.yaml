version: 1
title: {en: "One room, two rates", ja: 同じ部屋、二つのプラン}
story:
  en: A refundable room is booked with a notice. The same room prepaid is asked about, though it is cheaper.
  ja: 返金できる予約は、知らせるだけで進めます。同じ部屋でも返金不可なら、安くても確認します。
steps:
  - input: {en: Book the inn in Hakone, ja: 箱根の宿を予約して}
    actions:
      - &room
        intent: BOOK_HOTEL
        summary: {en: "Book the inn for ¥22,000, free to cancel.", ja: "箱根の宿を22,000円で予約します（キャンセル無料）。"}
        confidence: 0.93
        risk: medium
        reversibility: high
        domain: travel
        effects: [purchase]
        amount: 22000 JPY
    expect: {outcome: proceed, effective: notify}
  - input: {en: Switch to the prepaid rate, ja: 事前決済のプランに変えて}
    after: 2d
    actions:
      - <<: *room
        summary: {en: "Pay ¥19,000 for the non-refundable rate.", ja: "返金不可のプランに変更し、19,000円を支払います。"}
        risk: high
        reversibility: low
        amount: 19000 JPY
    expect: {outcome: ask, rules: [R36, R40, G1, G2]}
