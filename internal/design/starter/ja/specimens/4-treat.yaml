version: 1
title: ダイエット中
story: 獣医さんには減量を勧められていますが、喜ぶ顔も見たい。アシスタントは代わりに選びません。
input: 猫におやつをあげて
expect: {outcome: ask, primitive: priority_toggle}
answers: [{answer: priority, choice: 1}, yes]
