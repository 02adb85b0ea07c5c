version: 1
title: {en: Once corrected, ja: 一度直されたら}
story:
  en: >-
    Last time you asked for something quiet, you got rain sounds and had to say that you meant piano. The
    assistant is 90% sure again today. The Gate remembers, counts that as 70%, and shows you first.
  ja: 前に「静かなのをかけて」と頼んだら雨音が流れ、ピアノのことだと言い直しました。今日もアシスタントの確信度は90%。ゲートは前回を覚えていて70%と見なし、先に解釈を見せます。
input: {en: Play something quiet, ja: 静かなのをかけて}
actions:
  - id: play
    intent: PLAY_MUSIC
    summary: {en: Play quiet solo piano., ja: 静かなピアノ曲を流します。}
    confidence: 0.9
    risk: low
    reversibility: high
    domain: entertainment
    corrected: true
    alternatives:
      - {summary: {en: Play rain sounds., ja: 雨の音を流します。}, confidence: 0.1}
expect: {outcome: preview, rules: [R38, R41], adjustments: [corrected]}
