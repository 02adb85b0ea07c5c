version: 1
title: {en: "Which colour?", ja: 何色に？}
story:
  en: >-
    You asked for another colour and never said which. The plan has quietly picked blue. One question now is cheaper than a second round later.
  ja: 色を変えてと頼んだものの、何色かは言っていません。計画は黙って青に決めています。あとでやり直すより、いま一つ聞くほうが早く済みます。
calibrate:
  turns:
    - {en: Change the button colour., ja: ボタンの色を変えて。}
  plan:
    - {en: Change the button colour to blue, ja: ボタンの色を青に変更する}
expect: {decision: ask, settled: false}
