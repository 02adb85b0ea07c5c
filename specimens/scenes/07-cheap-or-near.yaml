version: 1
title: {en: Cheap or near, ja: 安さか、近さか}
story:
  en: >-
    You want a room that is cheap and near the venue, and tonight no room is both. The assistant
    understood you perfectly. What it cannot know is which you would give up, this once.
  ja: 会場に近くて安い宿がほしい。でも今夜、両方を満たす部屋はありません。言葉は正しく伝わっています。分からないのは、今回どちらを譲るかです。
input: {en: Hold me a cheap room near the venue, ja: 会場の近くで安い宿を押さえて}
actions:
  - id: hold_room
    intent: HOLD_ROOM
    summary: {en: Hold a room for the night of the concert., ja: ライブの夜の宿を仮押さえします。}
    confidence: 0.9
    risk: low
    reversibility: high
    domain: schedule
    tension:
      - value: {en: Price, ja: 安さ}
        consequence: {en: "Hold the ¥6,800 room, 40 minutes away by train.", ja: "電車で40分、6,800円の部屋を仮押さえします。"}
      - value: {en: Distance, ja: 近さ}
        consequence: {en: "Hold the ¥15,400 room, a three-minute walk away.", ja: "徒歩3分、15,400円の部屋を仮押さえします。"}
expect: {outcome: ask, rules: [G4], primitive: priority_toggle}
answers:
  - {answer: priority, choice: 2, expect: {status: waiting}}
  - {answer: yes, expect: {status: approved}}
