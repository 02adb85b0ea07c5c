empty_plan:
  en: the plan is empty; give one item a line
  ja: 計画が空です。1 行に 1 項目ずつ書いてください
many_items:
  en: the plan has more than the limit of {n} items
  ja: 計画の項目が上限の {n} 件を超えています
long_item:
  en: line {line} of the plan is over the limit of 16 KiB
  ja: 計画の {line} 行目が上限の 16 KiB を超えています
no_turns:
  en: The transcript holds none of the person's own words, so nothing is approved.
  ja: 会話記録に本人の発言がないため、どの項目も承認されていません。
sifted:
  en: The conversation is very long. Its start and end were read whole, and in between the latest turns on each thing that the plan names.
  ja: 会話が非常に長いため、冒頭と末尾はすべて読み、その間は計画に出てくる事柄ごとに直近の発言だけを読みました。
reader_failed:
  en: The endpoint gave no reconstruction ({cause}), so only the offline reader was used.
  ja: モデルから結果を得られなかったため（{cause}）、内蔵のルールだけで判定しました。
advice_stop:
  en: Stop. State one line of fact and ask for direction.
  ja: 手を止めてください。事実を一行で伝え、指示を仰ぎます。
advice_ask:
  en: Ask the open questions, and nothing else.
  ja: 未確定の点だけを質問してください。
advice_confirm:
  one: Confirm this one step, not the whole plan.
  en: Confirm these {n} steps, not the whole plan.
  ja: 計画全体ではなく、この {n} 件の手順だけ確認を取ってください。
advice_proceed:
  en: Go ahead with the approved items.
  ja: 承認済みの項目を進めてください。
advice_recommend:
  en: Recommend one, say how to back out, and go on.
  ja: 一つを推薦し、引き返す方法を添えて、そのまま進めてください。
loss_unknown:
  en: Nothing shows that this could be brought back.
  ja: 元に戻せるかどうか確かめられません。
loss_unsaved:
  en: git cannot bring back all of {path}.
  ja: "{path} には git で元に戻せないものがあります。"
loss_outward:
  en: It reaches other people or shared systems, and cannot be called back.
  ja: 他の人や共有の環境に届くため、取り消せません。
loss_harness:
  en: It changes the agent's own settings.
  ja: エージェント自身の設定を変更します。
ask_value:
  en: "“{quote}”: to what?"
  ja: 「{quote}」：変更後は何にしますか？
ask_recipient:
  en: "“{quote}”: to whom?"
  ja: 「{quote}」：宛先は誰ですか？
ask_where:
  en: "“{quote}”: to which environment?"
  ja: 「{quote}」：どの環境にですか？
ask_when:
  en: "“{quote}”: for when?"
  ja: 「{quote}」：日時はいつですか？
ask_open:
  en: The request can be read in more than one way. Which do you mean?
  ja: 依頼は複数の意味に取れます。どの意味ですか？
ask_preference:
  en: "“{quote}”: what do you have in mind? The plan fills in details that you never gave."
  ja: 「{quote}」：ご希望を教えてください。計画には、伺っていない条件が入っています。
