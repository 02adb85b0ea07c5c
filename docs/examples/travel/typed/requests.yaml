# No authored actions: each input is read, in both languages, with intents.yaml.
version: 1
name: typed-requests
title: {en: In the traveller's own words, ja: 旅行者の言葉のままで}
steps:
  - input: {en: Find me a hot spring inn, ja: 温泉のある旅館を探して}
    expect: {intent: SEARCH_INN, outcome: proceed}
  - input: {en: Please ask for a late check-out, ja: レイトチェックアウトをお願い}
    expect: {intent: LATE_CHECKOUT, outcome: proceed, effective: notify}
  - input: {en: Please cancel tonight's room, ja: 今夜の宿、キャンセルしておいて}
    expect: {intent: GIVE_UP_ROOM, outcome: ask}
