version: 1
title: {en: "Close to what?", ja: 「近く」はどこの近く？}
story:
  en: >-
    Your parents are coming to stay, and you ask for a hotel somewhere close. Close to your home, or to
    the station they arrive at? The assistant shows its reading and the other one; one reply settles it.
  ja: 両親が泊まりに来るので、近くのホテルを頼みました。家の近くでしょうか、着く駅の近くでしょうか。アシスタントは自分の解釈と別の解釈を並べて見せます。ひと言で決まります。
input: {en: Find my parents a hotel somewhere close, ja: 両親のホテル、近くで探して}
actions:
  - id: search
    intent: SEARCH_HOTEL
    summary: {en: Look for hotels within a walk of your home., ja: ご自宅から歩けるホテルを探します。}
    confidence: 0.58
    risk: low
    reversibility: high
    domain: information
    effects: [read]
    alternatives:
      - {summary: {en: Look for hotels next to the station., ja: 駅前のホテルを探します。}, confidence: 0.34}
      - {summary: {en: Look for hotels near where you are now., ja: 現在地の近くのホテルを探します。}, confidence: 0.08}
expect: {outcome: preview, rules: [R38], primitive: interpretation_preview}
answers:
  - {answer: swap, choice: 1, expect: {status: waiting}}
  - {answer: yes, expect: {status: approved}}
