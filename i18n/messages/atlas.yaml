tab:
  en: Map
  ja: マップ
title:
  en: Confidence against risk
  ja: 確信度とリスク
slice:
  en: reversibility {reversibility}, sensitivity {sensitivity}
  ja: 戻しやすさ：{reversibility}／デリケートさ：{sensitivity}
slices:
  en: Every slice
  ja: 条件を変えたとき
settings:
  en: Thresholds and slice
  ja: しきい値と条件
specimens:
  en: Specimens
  ja: 見本
cell:
  en: Confidence {from}-{to}, risk {risk}
  ja: 確信度 {from}〜{to}、リスク「{risk}」
current:
  en: current action
  ja: いまのアクション
on_plane:
  en: specimens
  ja: 見本
off_plane:
  en: on another slice
  ja: 条件が違う見本
asking:
  one: "{n} of {total} specimens asks"
  en: "{n} of {total} specimens ask"
  ja: たずねる見本：{n}/{total} 件
now_asking:
  one: "{n} of {total} specimens now asks (was {was})"
  en: "{n} of {total} specimens now ask (was {was})"
  ja: たずねる見本：{n}/{total} 件（元は {was}）
actions:
  en: actions
  ja: アクション
was:
  en: was {outcome}
  ja: 元は「{outcome}」
more:
  en: and {n} more
  ja: ほか {n} 件
key_turn:
  en: change
  ja: 変える
key_choose:
  en: choose
  ja: 選ぶ
key_move:
  en: move
  ja: 移動
key_grid:
  en: map
  ja: マップへ
key_settings:
  en: thresholds
  ja: しきい値へ
key_pick:
  en: next
  ja: 次の見本
key_open:
  en: try it
  ja: 試す
key_undo:
  en: undo
  ja: 元に戻す
key_reset:
  en: reset
  ja: リセット
key_scroll:
  en: scroll
  ja: スクロール
sensitive:
  en: This is a sensitive matter.
  ja: 慎重に扱うべき内容です。
flat_sensitivity:
  en: All one colour, because sensitivity is high. Lower it to see the thresholds at work.
  ja: デリケートさが「高」なので、全体が同じ判定です。デリケートさを下げると、しきい値の働きが見えます。
flat_reversibility:
  en: All one colour, because reversibility is low. Raise it to see the thresholds at work.
  ja: 戻しやすさが「低」なので、全体が同じ判定です。戻しやすさを上げると、しきい値の働きが見えます。
flat_both:
  en: "All one colour: sensitivity is high and reversibility is low. Change both to see the thresholds at work."
  ja: デリケートさが「高」で戻しやすさが「低」なので、全体が同じ判定です。両方を変えてみてください。
flat_policy:
  en: All one colour, because the policy's ceilings or thresholds leave no other outcome.
  ja: ポリシーの上限やしきい値により、全体が同じ判定になっています。
