# Teaches the reader this assistant's own requests. The phrases are model-written.
version: 1

domains:
  travel: medium

intents:
  SEARCH_INN:
    summary: {en: Show places to stay that fit., ja: 条件に合う宿を表示します。}
    domain: travel
    risk: low
    reversibility: high
    effects: [read]
    examples:
      - find me an inn with a hot spring
      - show me ryokan near the lake
      - any rooms left in Hakone this weekend
      - 温泉のある宿を探して
      - 湖の近くの旅館を見せて
      - 今週末、箱根で空いてる宿ある？
  LATE_CHECKOUT:
    summary: {en: Ask the hotel for a late check-out., ja: ホテルにレイトチェックアウトを頼みます。}
    domain: travel
    risk: low
    reversibility: high
    effects: [external_send]
    examples:
      - ask for a late check-out
      - I'd like to keep the room until noon
      - レイトチェックアウトをお願いして
      - チェックアウトを昼まで延ばしたい
  GIVE_UP_ROOM:
    summary: {en: Give up tonight's room., ja: 今夜の宿をキャンセルします。}
    domain: travel
    risk: high
    reversibility: low
    assumptions:
      - {en: You have somewhere else to sleep, ja: ほかに泊まる場所がある}
    examples:
      - cancel tonight's room
      - we won't be staying at the inn tonight
      - 今夜の宿をキャンセルして
      - 今日は旅館に泊まらないことにした
