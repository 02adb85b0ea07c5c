version: 1
title: {en: Not the child's to allow, ja: 子どもには許可できないこと}
story:
  en: >-
    A nine-year-old wants a ¥300 costume in a game, and would gladly say yes to any question. The guardian
    has allowed only suggestions for purchases, so there is no question to say yes to.
  ja: 9歳の子が、ゲームの300円の衣装をほしがっています。聞かれれば喜んで「はい」と答えるでしょう。保護者が購入は「提案まで」と決めているので、質問そのものが出ません。
input: {en: Buy me the dragon costume!, ja: ドラゴンのいしょう、買って！}
policy:
  ceilings:
    - {term: outside, effects: [purchase], level: suggest}
actions:
  - id: costume
    intent: BUY_ITEM
    summary: {en: Buy the dragon costume for ¥300., ja: ドラゴンの衣装（300円）を購入します。}
    confidence: 0.97
    risk: low
    reversibility: high
    domain: entertainment
    effects: [purchase]
    amount: 300 JPY
expect: {outcome: block, primitive: none, effective: suggest, bound_by: [outside]}
