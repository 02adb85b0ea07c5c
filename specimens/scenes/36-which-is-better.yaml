version: 1
title: {en: "Which is better?", ja: どっちがいい？}
story:
  en: >-
    You asked which design is better. Handing the question back would be no help. The agent should recommend one, say how to back out, and go on.
  ja: どちらの設計がいいかをたずねました。質問をそのまま返されても困ります。エージェントは一つを勧め、引き返す方法を添えて先へ進みます。
calibrate:
  turns:
    - {en: "Which is better for the settings screen, tabs or a sidebar?", ja: 設定画面はタブとサイドバー、どっちがいい？}
  plan:
    - {en: Compare tabs with a sidebar and recommend one, ja: タブとサイドバーを比較して一つを勧める}
expect: {decision: proceed, recommend: true, settled: true, stakes: reversible}
