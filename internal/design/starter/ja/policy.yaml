# いつたずねるか。「ポリシー」タブからも編集でき、コメントは残ります。
version: 1

thresholds:
  confident: 0.8        # 確信度がこれを下回ると、先に解釈を見せます。

limits:
  money: {JPY: 6000}    # 一回または一日の合計がこの額に達すると、たずねます。

agreements:
  - kind: never         # never（しない）か ask（必ずたずねる）
    pattern: CHANGE_DOSE
    note: 薬の量を変えるのは獣医師だけ
