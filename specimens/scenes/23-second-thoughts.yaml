version: 1
title: {en: Second thoughts, ja: 言い直して、取り消す}
story:
  en: >-
    A slip of a zero, then a change of heart. Each turn is read in the light of the one before, and the
    assistant shows what changed. Having been corrected, it is a little less sure of itself.
  ja: ゼロをひとつ言い間違え、そのあと気が変わりました。どの発言も、直前のやりとりを踏まえて読み取ります。どこが変わったかを示し、訂正されたあとは少し慎重になります。
steps:
  - input: {en: "Send my mother ¥30,000", ja: 母に3万円送金して}
    expect: {intent: TRANSFER_MONEY, outcome: ask, adjustments: [size]}
  - input: {en: "Not ¥30,000, ¥3,000", ja: 3万じゃなくて3千円}
    expect: {intent: TRANSFER_MONEY, outcome: ask, adjustments: [corrected]}
  - input: {en: "Never mind, cancel that", ja: さっきの取り消して}
    expect: {intent: TAKE_BACK, outcome: proceed}
