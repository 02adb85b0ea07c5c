list_separator:
  en: ", "
  ja: 、
domain_health:
  en: Health
  ja: 健康
domain_finance:
  en: Finance
  ja: お金
domain_family_relationship:
  en: Family and relationships
  ja: 家族・人間関係
domain_work:
  en: Work
  ja: 仕事
domain_schedule:
  en: Schedule
  ja: 予定
domain_entertainment:
  en: Entertainment
  ja: 娯楽
domain_information:
  en: Information
  ja: 情報
level_low:
  en: low
  ja: 低
level_medium:
  en: medium
  ja: 中
level_medium_high:
  en: medium-high
  ja: やや高
level_high:
  en: high
  ja: 高
awareness_explicit:
  en: explicit
  ja: はっきり依頼
awareness_inferred:
  en: inferred
  ja: 文脈から推測
awareness_latent:
  en: latent
  ja: 依頼なし
autonomy_suggest:
  en: suggest
  ja: 提案
autonomy_confirm:
  en: confirm
  ja: 確認
autonomy_notify:
  en: notify
  ja: 通知
autonomy_auto:
  en: auto
  ja: 自動
term_outside:
  en: outside
  ja: 外部規則
term_service:
  en: service
  ja: サービス
term_person:
  en: person
  ja: 本人
term_trust:
  en: trust
  ja: 信頼度
term_gate:
  en: gate
  ja: ゲート
outcome_proceed:
  en: proceed
  ja: 進める
outcome_preview:
  en: preview
  ja: 見せる
outcome_ask:
  en: ask
  ja: たずねる
outcome_block:
  en: block
  ja: 止める
primitive_none:
  en: none
  ja: なし
primitive_interpretation_preview:
  en: Interpretation Preview
  ja: 解釈プレビュー
primitive_assumption_cards:
  en: Assumption Cards
  ja: 前提カード
primitive_priority_toggle:
  en: Priority Toggle
  ja: 優先トグル
trigger_none:
  en: none
  ja: なし
trigger_action:
  en: action
  ja: 操作の内容
trigger_scope:
  en: scope
  ja: 依頼の範囲
trigger_agreement:
  en: agreement
  ja: 取り決め
origin_authored:
  en: authored
  ja: 指定した値
origin_inferred:
  en: inferred
  ja: 推定
status_proceeding:
  en: went ahead
  ja: 確認なし
status_approved:
  en: approved
  ja: 承認
status_waiting:
  en: waiting
  ja: 返事待ち
status_declined:
  en: declined
  ja: 見送り
status_timed_out:
  en: timed out
  ja: 時間切れ
status_blocked:
  en: blocked
  ja: 停止
strength_anecdotal:
  en: anecdotal
  ja: 伝聞
strength_weak:
  en: weak
  ja: 弱い
strength_moderate:
  en: moderate
  ja: 中程度
strength_strong:
  en: strong
  ja: 強い
exposure_private:
  en: private
  ja: ひとり
exposure_trusted_partner:
  en: trusted partner
  ja: 親しい相手と
exposure_family_with_children:
  en: with children
  ja: 子どもと一緒
exposure_social_acquaintances:
  en: acquaintances
  ja: 知人と一緒
exposure_public:
  en: public
  ja: 人前
weight_low:
  en: low
  ja: 低
weight_standard:
  en: standard
  ja: ふつう
weight_high:
  en: high
  ja: 高
weight_critical:
  en: critical
  ja: 最重要
task_open:
  en: open
  ja: 進行中
task_done:
  en: done
  ja: 完了
task_unanswered:
  en: unanswered
  ja: 応答なし
disclosure_none:
  en: none
  ja: 見せない
disclosure_minimal:
  en: minimal
  ja: 最小限
disclosure_moderate:
  en: moderate
  ja: 一部
disclosure_full:
  en: full
  ja: すべて
