version: 1
title: {en: The usual answer is silence, ja: ふだんは黙って進める}
story:
  en: >-
    Your hands are wet and the pasta has just gone in. Nobody wants "are you sure?" about a timer, so
    the Gate says nothing, unless you have turned your own dial down.
  ja: 手は濡れていて、パスタを鍋に入れたところ。タイマーに「本当によろしいですか」は要りません。ゲートは何も言わずに通します。自分でダイヤルを下げた場合だけは別です。
input: {en: Set a timer for five minutes, ja: 5分のタイマーをかけて}
actions:
  - id: timer
    intent: SET_TIMER
    summary: {en: Start a five-minute timer., ja: 5分のタイマーをかけます。}
    confidence: 0.98
    risk: low
    reversibility: high
    domain: information
steps:
  - expect: {outcome: proceed, rules: [R39], effective: auto}
  - note:
      en: You turn the Autonomy Dial down to confirm, and say it again.
      ja: 自律ダイヤルを「確認」まで下げて、もう一度頼みます。
    after: 1h
    policy:
      ceilings: [{term: person, domain: information, level: confirm}]
    expect: {outcome: ask, rules: [R39], ceiling: auto, effective: confirm, bound_by: [person]}
