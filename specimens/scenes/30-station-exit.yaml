version: 1
title: {en: The station at two, ja: 2時に駅で}
story:
  en: >-
    Two friends have agreed on the station at two, and each is sure that everything is settled. One
    pictures the east exit, the other the west. Their assistants compare only what both have shared,
    so the surprise present stays a surprise.
  ja: 「2時に駅で」と約束した二人。どちらも話はついたと思っていますが、一人は東口、もう一人は西口のつもりです。アシスタントが比べるのは二人とも共有した項目だけなので、内緒のプレゼントは内緒のままです。
align:
  a:
    name: {en: Aki, ja: アキ}
    shared:
      place: {label: {en: place, ja: 場所}, value: {en: Shinjuku Station, ja: 新宿駅}}
      time: {label: {en: time, ja: 時刻}, value: "14:00"}
      exit: {label: {en: exit, ja: 出口}, value: {en: east exit, ja: 東口}}
    private:
      before: {en: pick up the birthday present, ja: 誕生日プレゼントを受け取る}
  b:
    name: {en: Ben, ja: ベン}
    shared:
      place: {en: Shinjuku station, ja: 新宿駅}
      time: {en: 2 pm, ja: 午後2時}
      exit: {en: west exit, ja: 西口}
    private:
      budget: ¥3,000
expect: {asks: [exit]}
