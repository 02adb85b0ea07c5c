inside_step:
  en: this belongs inside one of the steps
  ja: この項目は steps の各ステップの中に書いてください
no_steps:
  en: give at least one step
  ja: ステップを一つ以上書いてください
no_request:
  en: give “input”, “actions” or both
  ja: 「input」か「actions」のどちらかは必要です
from_one:
  en: this counts from 1
  ja: 1 以上の数を書いてください
too_long:
  en: the specimen is over the limit of {steps} steps or {actions} judged actions
  ja: 見本が上限（{steps} ステップ、または判定するアクション {actions} 件）を超えています
none:
  en: "{folder} holds no specimen files (.yaml, .yml or .json)"
  ja: "{folder} に見本のファイル（.yaml・.yml・.json）がありません"
unsaved:
  en: "cannot write {file}: {cause}"
  ja: "{file} に書き込めません：{cause}"
nothing_to_save:
  en: There is no scene to save yet.
  ja: 保存できる場面がまだありません。
policy_comment:
  en: These settings go on top of the policy under test. Delete them to test that policy alone.
  ja: この設定は、テスト対象のポリシーの上に重ねられます。ポリシーだけを試すなら削除してください。
answer:
  en: Answer
  ja: 返事
answer_yes:
  en: Yes.
  ja: はい。
answer_no:
  en: No.
  ja: いいえ。
answer_timeout:
  en: None; the time runs out.
  ja: 返事がないまま、時間切れになる。
answer_closed:
  en: None; the question is closed.
  ja: 返事がないまま、質問が閉じられる。
answer_edit:
  en: Rewrites it as “{text}”.
  ja: 「{text}」と書き直す。
answer_swap:
  en: "Picks another reading: {choice}"
  ja: 別の解釈を選ぶ：{choice}
answer_reword:
  en: Rewords “{choice}” as “{text}”.
  ja: 「{choice}」を「{text}」に直す。
answer_reject:
  en: Rejects “{choice}”.
  ja: 「{choice}」は違うと答える。
answer_priority:
  en: Puts “{choice}” first.
  ja: 「{choice}」を優先する。
