version: 1
title: 一袋、そしてまとめ買い
story: 少額の注文は、知らせるだけで進めます。二回目で一日の上限を超えるので、返事を待ちます。
steps:
  - input: キャットフードを2000円分注文して
    expect: {intent: ORDER_CAT_FOOD, outcome: proceed, effective: notify}
  - note: その晩、セールが始まりました。
    after: 5h
    input: キャットフードを4500円分注文して
    expect: ask
    answers: [yes]
