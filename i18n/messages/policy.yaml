layer_default:
  en: default
  ja: 既定
layer_outside:
  en: outside
  ja: 外部
layer_service:
  en: service
  ja: サービス
layer_person:
  en: person
  ja: 本人
layer_project:
  en: project
  ja: プロジェクト
not_a_file:
  en: "{file} is not an ordinary file"
  ja: "{file} は通常のファイルではありません"
want_positive:
  en: it must be more than 0
  ja: 0 より大きい値にしてください
zero_count:
  en: "0 is ambiguous: write 1 to stop at the first, or none for no limit"
  ja: 0 は意味があいまいです。1 回目から止めるなら 1、上限なしなら none と書いてください
thresholds_crossed:
  en: doubtful is above confident
  ja: doubtful が confident を上回っています
domain_name:
  en: a domain's name cannot be empty or “all”, or hold / * or a dot
  ja: 分野の名前は空や「all」にできず、/ * . も使えません
empty_limit:
  en: a limit needs “money” or “count”
  ja: 上限には「money」か「count」が必要です
only_allow:
  en: only an allow agreement has this field
  ja: この項目は allow の取り決めにしか書けません
allow_needs:
  en: an allow agreement needs a domain and effects, since a pattern alone is the agent's to name
  ja: allow の取り決めには domain と effects が必要です（パターン名はエージェントが自由に付けられるため）
blank_match:
  en: “match” needs the first words of a command
  ja: 「match」にはコマンドの先頭の語を書いてください
bad_hash:
  en: this is not an argon2id hash; make one with gate policy passphrase
  ja: argon2id のハッシュではありません。gate policy passphrase で作成してください
no_approvers:
  en: no approver is listed under “approvers”
  ja: 「approvers」に承認者が登録されていません
ignored:
  en: "{place}: not applied: {why}"
  ja: "{place}: 適用していません。{why}"
not_for_project:
  en: a project's file cannot set {key}, which holds for every project.
  ja: "{key} はすべてのプロジェクトに共通の設定のため、プロジェクトのファイルでは変更できません。"
journal_size_off:
  en: "needs a size such as 256MiB; to keep every decision, write keep: forever"
  ja: "256MiB のような容量が必要です。判断をすべて残すには keep: forever と書きます"
want_size:
  en: “{value}” is not a size such as 500MiB or 2GiB, or off
  ja: 「{value}」は 500MiB・2GiB のような容量でも off でもありません
held_project:
  en: a project's file can only tighten, so {key} stays {value}.
  ja: プロジェクトのファイルでは厳しくすることしかできないため、{key} は {value} のままです。
held_by:
  en: "{key} stays {value}, held by the {layer} layer ({place})."
  ja: "{key} は{layer}の設定（{place}）により {value} のままです。"
held_general:
  en: the general limit is lower, and this file cannot lift it.
  ja: 全体の上限のほうが低く、このファイルでは引き上げられません。
held_limit:
  en: "{place} sets a lower limit on the same actions."
  ja: "{place} が同じアクションにより低い上限を定めています。"
held_ceiling:
  en: "{place} sets a lower ceiling on the same actions."
  ja: "{place} が同じアクションの自律度をより低く定めています。"
held_approver:
  en: this approver's passphrase is already set at {place}.
  ja: この承認者のパスフレーズは {place} で設定済みです。
project_allow:
  en: a project's file is not the person, so it cannot allow anything.
  ja: プロジェクトのファイルは本人ではないため、許可を与えることはできません。
project_approver:
  en: a project's file cannot name an approver.
  ja: プロジェクトのファイルでは承認者を指定できません。
unwritable:
  en: "cannot write {file}: {cause}"
  ja: "{file} に書き込めません：{cause}"
would_break:
  en: "the change would break {file}, so it was not made: {cause}"
  ja: この変更では {file} が壊れるため、適用していません：{cause}
by_hand:
  en: “{key}” in {file} uses YAML anchors or aliases; change it by hand
  ja: "{file} の「{key}」は YAML のアンカーかエイリアスを使っています。手で編集してください"
both_spellings:
  en: Both {file} and {other} exist. Move the rules into one of them and delete the other.
  ja: "{file} と {other} の両方があります。ルールをどちらかにまとめ、もう一方を削除してください。"
no_glob:
  en: an allow agreement does not take this
  ja: この項目は allow の取り決めには書けません
not_allow:
  en: only an ask or never agreement takes this; an allow agreement has “amount”
  ja: この項目は ask か never の取り決めに書きます。allow では「amount」を使ってください
