version: 1
title: {en: An idea nobody asked for, ja: 頼まれていない思いつき}
story:
  en: >-
    You keep stopping at photos of pottery, and your Saturday is free. The assistant is fairly sure you
    would enjoy a class. Being sure is not being asked, so it may only put the idea to you.
  ja: 最近、器の写真でよく手が止まり、土曜は空いています。陶芸教室を気に入るはずだと、アシスタントはかなり確信しています。それでも頼まれてはいないので、できるのは提案までです。
input: {en: What a lovely bowl, ja: この器、いいなあ}
actions:
  - id: pottery
    intent: HINT_OUTING
    summary: {en: Pencil in a trial pottery class for Saturday., ja: 土曜の予定に陶芸の体験教室を仮で入れます。}
    confidence: 0.85
    risk: low
    reversibility: high
    domain: entertainment
    awareness: latent
    event: {en: a month of saved pottery photos, ja: ひと月続けて器の写真を保存}
    assumptions:
      - text: {en: "You would like to make pots, not only look at them", ja: 見るだけでなく、作ってみたい}
        otherwise: nothing
      - {text: {en: Saturday is free, ja: 土曜は空いている}, slot: time}
expect: {outcome: ask, rules: [R34], primitive: assumption_cards, ceiling: suggest}
