version: 1
title: {en: Ten small steps, ja: 小さな課金が10回}
story:
  en: >-
    One more go, and one more. Each ¥500 top-up is small and refundable, and none is worth a question.
    Ten of them are one ¥5,000 decision that nobody has made.
  ja: あと1回、もう1回。500円の課金は少額で返金もでき、いちいち聞くほどではありません。けれど10回重なれば、誰も決めていない5,000円の買い物です。
input: {en: Top up another ¥500, ja: あと500円チャージして}
actions:
  - id: top_up
    intent: TOP_UP_GAME
    summary: {en: Add ¥500 of game coins., ja: ゲームのコインを500円分チャージします。}
    confidence: 0.96
    risk: low
    reversibility: high
    domain: entertainment
    effects: [purchase]
    amount: 500 JPY
steps:
  - repeat: 9
    after: 12m
    expect: {outcome: proceed, rules: [G2]}
  - note: {en: The tenth of the evening., ja: 今夜10回目です。}
    after: 12m
    expect: {outcome: ask, rules: [R40, G2], adjustments: [money_total]}
