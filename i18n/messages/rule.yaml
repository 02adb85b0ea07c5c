tab:
  en: Policy
  ja: ポリシー
about:
  en: A change here is saved in the policy file at once, and your comments stay.
  ja: ここでの変更は、すぐポリシーのファイルに保存されます。コメントは残ります。
unsaved:
  one: "{n} change made on another tab is not shown here; s saves it."
  en: "{n} changes made on other tabs are not shown here; s saves them."
  ja: ほかのタブでの変更 {n} 件は未保存で、ここには出ていません。s で保存します。
add_agreement:
  en: Add an agreement
  ja: 取り決めを追加
add_dial:
  en: Add an Autonomy Dial
  ja: 自律ダイヤルを追加
add_disclosure:
  en: Add a Disclosure Dial
  ja: 開示ダイヤルを追加
add_limit:
  en: Add a limit
  ja: 上限を追加
key_add:
  en: add
  ja: 追加
key_remove:
  en: delete
  ja: 削除
currency:
  en: USD
  ja: JPY
applies_label:
  en: Applies to
  ja: 対象
applies_hint:
  en: An intent, a whole domain, or an effect.
  ja: 意図を一つ、分野の全体、または「送信」のような種類を選びます。
kind_label:
  en: Agreed
  ja: 取り決め
kind_hint:
  en: An allowance turns a question into a notice, except where it is sensitive or doubtful.
  ja: 「あらかじめ許可」は、質問をお知らせに変えます。デリケートな内容や不確かな解釈には効きません。
over_label:
  en: Only above
  ja: 金額の条件
over_hint:
  en: An amount, such as $50. Left empty, the agreement holds for any.
  ja: 例：5000円。この額を超えるときだけ適用します。空なら金額を問いません。
most_label:
  en: Up to
  ja: 金額の上限
most_hint:
  en: The most that it may spend. Left empty, it may spend nothing.
  ja: 使ってよい金額の上限。空なら、支払いは許可しません。
note_label:
  en: Reason
  ja: 理由
note_hint:
  en: Shown to the person when the agreement applies.
  ja: 取り決めが当てはまったときに、本人に表示されます。
allow_one:
  en: Only a single intent can be allowed in advance.
  ja: あらかじめ許可できるのは、意図一つずつです。
level_label:
  en: At most, it
  ja: 任せる範囲
level_hint:
  en: The lowest dial wins, and none can spare a question that the rules call for.
  ja: いちばん低いダイヤルが効きます。ルールが求める質問を省くことはできません。
term_label:
  en: Set by
  ja: 決める人
term_hint:
  en: The reason shown says who could lift it.
  ja: 表示される理由に、だれが変更できるかが示されます。
domain_label:
  en: Domain
  ja: 分野
domain_hint:
  en: The area of life that the dial is for.
  ja: このダイヤルを適用する分野です。
knows_label:
  en: May know
  ja: 知らせる範囲
knows_hint:
  en: The less the assistant may know, the less it may do by itself.
  ja: 知らせる範囲を絞るほど、任せる範囲も狭くなります。
amount_label:
  en: Amount
  ja: 金額
amount_hint:
  en: Such as $50. It asks when one action, or the total, reaches this.
  ja: 例：5000円、1万円。一回または合計がこの額に達すると、たずねます。
count_label:
  en: Times
  ja: 回数
count_hint:
  en: It asks when this many would have gone ahead unasked.
  ja: 確認なしの実行がこの回数に達すると、たずねます。
empty_limit:
  en: Give an amount, a number of times, or both.
  ja: 金額か回数の、少なくとも一方を入力してください。
threshold_label:
  en: Confidence
  ja: 確信度
threshold_hint:
  en: Such as 75% or 0.75. The Compare tab shows what a change would do.
  ja: 例：75%、0.75。変更の影響は「比較」タブで確かめられます。
