version: 1
title: 動物病院へ
story: 日時を言わなかったので、そこだけをたずねます。そのあと、何を前提にしたかを見せます。
steps:
  - input: 動物病院を予約して
    expect: {intent: BOOK_VET, outcome: ask}
  - input: 金曜の10時
    expect: {intent: BOOK_VET, outcome: ask}
    answers: [yes]
