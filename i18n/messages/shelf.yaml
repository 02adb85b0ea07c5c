title:
  en: Specimens
  ja: 見本
own:
  en: Yours
  ja: 自分の見本
built_in:
  en: Built in
  ja: 組み込み
file:
  en: File
  ja: ファイル
differs:
  en: differs
  ja: 不一致
filter_hint:
  en: word, rule, outcome
  ja: 語句・ルール・判定
no_match:
  en: Nothing matches. Esc clears the filter.
  ja: 該当する見本がありません。esc で絞り込みを解除します。
no_checks:
  en: This step expects nothing.
  ja: このステップには期待する結果がありません。
step:
  en: Step {n}/{total}
  ja: ステップ {n}/{total}
expected:
  en: expected
  ja: 期待
actual:
  en: actual
  ja: 実際
reloaded:
  en: Reloaded {file}.
  ja: "{file} を読み込み直しました。"
kept:
  en: The last good version of this file is still in use.
  ja: このファイルは、直前の正しい版を使い続けています。
more_broken:
  one: "{n} more file has a mistake."
  en: "{n} more files have mistakes."
  ja: ほかに {n} 件のファイルに誤りがあります。
unwatched:
  en: "Your files will not reload when saved: {cause}"
  ja: 保存してもファイルは自動で読み込み直されません：{cause}
field_intent:
  en: intent
  ja: 意図
field_outcome:
  en: outcome
  ja: 判定
field_rules:
  en: rules
  ja: ルール
field_primitive:
  en: primitive
  ja: 部品
field_trigger:
  en: trigger
  ja: きっかけ
field_ceiling:
  en: ceiling
  ja: ゲート上限
field_effective:
  en: effective
  ja: 自律度
field_bound_by:
  en: bound by
  ja: 決め手
field_route:
  en: route
  ja: 経路
field_adjustments:
  en: adjusted
  ja: 補正
field_status:
  en: status
  ja: 状態
field_action:
  en: action
  ja: アクション
field_answer:
  en: answer
  ja: 返事
key_choose:
  en: choose
  ja: 選ぶ
key_step:
  en: step
  ja: ステップ
key_open:
  en: try it
  ja: 試す
key_filter:
  en: filter
  ja: 絞り込む
key_clear:
  en: clear
  ja: 解除
key_done:
  en: done
  ja: 確定
key_read:
  en: read on
  ja: 本文へ
key_list:
  en: list
  ja: 一覧へ
key_scroll:
  en: scroll
  ja: スクロール
key_source:
  en: file
  ja: ファイル
field_decision:
  en: decision
  ja: 結論
field_settled:
  en: settled
  ja: 確定
field_stakes:
  en: stakes
  ja: 影響
field_ordered:
  en: ordered
  ja: 明示の指示
field_irritated:
  en: irritated
  ja: いら立ち
field_recommend:
  en: recommend
  ja: 推奨
field_origins:
  en: origins
  ja: 出どころ
field_asks:
  en: asks about
  ja: たずねる点
field_missing:
  en: missing
  ja: 足りない項目
none:
  en: No scene yet. Play one in the playground, and press ctrl+s.
  ja: 見本はまだありません。プレイグラウンドで場面を演じて、ctrl+s で保存してください。
