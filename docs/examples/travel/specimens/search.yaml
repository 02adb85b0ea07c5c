version: 1
title: {en: Just show me, ja: まず見せて}
story:
  en: A loose wish for a weekend away. A search changes nothing, so a fair reading is enough.
  ja: 週末にどこかへ、という漠然とした希望。検索は何も変えないので、おおよその解釈で十分です。
input: {en: Somewhere with a hot spring this weekend, ja: 週末、温泉にでも行きたい}
actions:
  - intent: SEARCH_HOTEL
    summary: {en: Show hot-spring inns within two hours., ja: 2時間以内で行ける温泉宿を表示します。}
    confidence: 0.78
    risk: low
    reversibility: high
    domain: travel
    effects: [read]
expect: {outcome: proceed, effective: auto}
