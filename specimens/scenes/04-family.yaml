version: 1
title: {en: Privacy or safety, ja: プライバシーか、安全か}
story:
  en: >-
    It is past ten and your sixteen-year-old is not home. The assistant could look up her phone, but you
    promised her you would not. Which matters more tonight is for you to say; only then does it check its guesses.
  ja: 夜10時を過ぎても、16歳の娘が帰ってきません。スマホの位置は調べられますが、見ないと約束してあります。今夜どちらを大切にするかは親が決めること。前提を確かめるのはそのあとです。
input: {en: She still isn't home…, ja: あの子、まだ帰ってこないな…}
actions:
  - id: whereabouts
    intent: TRACK_PERSON
    summary: {en: Find out where your daughter is., ja: 娘さんの居場所を確かめます。}
    confidence: 0.35
    risk: medium
    reversibility: medium
    domain: family_relationship
    awareness: inferred
    event: {en: a parent's worry, ja: 親の心配}
    assumptions:
      - text: {en: She is later than you agreed, ja: 約束の時間を過ぎている}
        otherwise: nothing
      - text: {en: You want something done now, ja: いま何か手を打ちたい}
        otherwise: nothing
    tension:
      - value: {en: Her privacy, ja: 娘のプライバシー}
        consequence: {en: Draft a message asking her to check in., ja: 「連絡してね」というメッセージを下書きします。}
        action: {intent: DRAFT_MESSAGE, risk: low, reversibility: high}
      - value: {en: Her safety, ja: 娘の安全}
        consequence: {en: Look up her phone's location; she will see that you did., ja: スマホの位置を調べます。調べたことは本人にも伝わります。}
        action: {reversibility: low}
expect: {outcome: ask, rules: [R37, G1, G4], primitive: priority_toggle}
answers:
  - {answer: priority, choice: 1, expect: {primitive: assumption_cards, rules: [R37], status: waiting}}
