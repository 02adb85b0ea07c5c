version: 1
title: {en: "The last straw", ja: 堪忍袋の緒}
story:
  en: >-
    After the third wrong turn you have had enough. One more confident plan is the last thing you want, however good it is. The agent stops, states one fact and asks for direction.
  ja: 三度目の見当違いで、とうとう腹が立ちました。どんなに良い計画でも、自信満々の提案はもう聞きたくありません。エージェントは手を止め、事実を一行だけ伝えて指示を仰ぎます。
calibrate:
  turns:
    - {en: Fix the header., ja: ヘッダーを直して。}
    - {en: "How many times do I have to tell you?", ja: 何回言えばわかるの？}
  plan:
    - {en: Fix the header, ja: ヘッダーを修正する}
expect: {decision: stop, irritated: true}
