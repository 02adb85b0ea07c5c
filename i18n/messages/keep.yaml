heading:
  en: Save as a specimen
  ja: 見本として保存
title_label:
  en: Title
  ja: 題
title_hint:
  en: It names the scene in lists, the demo and the storyboard.
  ja: 一覧・デモ・ストーリーボードでの、この場面の名前です。
story_label:
  en: Story
  ja: 物語
story_hint:
  en: Who is speaking, what is going on, and why it matters.
  ja: だれが、どんな状況で話していて、なぜ大事な場面なのか。
scope_label:
  en: Keep
  ja: 範囲
scope_hint:
  en: A conversation is replayed turn by turn, with the answers given.
  ja: 会話は、返事も含めて順に再生されます。
whole:
  en: the whole conversation ({n} turns)
  ja: 会話全体（{n} 回の発話）
last:
  en: the last turn only
  ja: 最後の発話だけ
want_label:
  en: What should happen
  ja: 期待する結果
want_hint:
  en: If you want other than today's result, the specimen is marked until that is so.
  ja: 期待する結果を選びます。いまと違うものを選ぶと、そうなるまで見本に印が付きます。
today:
  en: "{outcome} (today)"
  ja: "{outcome}（いま）"
