# The format is in docs/designs.md. "does" completes "I will …" and 「…ます」.
CHECK_HEALTH:
  summary:
    en: "Go into your health records[ for {object}]."
    ja: "健康の記録[（{object}）]を開きます。"
  slots: [object]
  does: {en: go into your health records, ja: あなたの健康情報を扱い}
  domain: health
  pool: health
CHANGE_MEDICATION:
  summary:
    en: "Arrange a change to [{object}|your medication]: “{words}”."
    ja: "[{object}|薬]の変更や手配をします：「{words}」"
  ways:
    - words: [refill, renew, reorder, order, 再処方, 補充, 注文, 取り寄せ]
      summary: {en: "Order more of [{object}|your medication].", ja: "[{object}|薬]を追加で手配します。"}
    - words: [stop, discontinue, come off, やめ, 中止, 止め]
      summary: {en: "Stop [{object}|your medication].", ja: "[{object}|薬]の服用を中止します。"}
    - words: [increase, raise, 増や, 増量]
      summary: {en: "Raise the dose of [{object}|your medication][ ({amount})].", ja: "[{object}|薬]の量を増やします[（{amount}）]。"}
    - words: [reduce, lower, decrease, 減ら, 減量]
      summary: {en: "Lower the dose of [{object}|your medication][ ({amount})].", ja: "[{object}|薬]の量を減らします[（{amount}）]。"}
  roles:
    object: {ask: {en: "Which medicine?", ja: どの薬ですか？}, vague: [meds, medicine, pills, tablets, dose, お薬, 処方箋]}
    amount: {level: true}
  does: {en: change or order medication, ja: 薬の変更や手配をし}
  domain: health
  risk: high
  reversibility: low
  effects: [change]
  assumptions:
    - text: {en: A doctor or pharmacist has agreed to it, ja: 医師か薬剤師が了承している}
      otherwise: BOOK_DOCTOR
BOOK_DOCTOR:
  summary:
    en: "Book [{object}|a medical appointment][ with {recipient}][ at {place}][ {when}]."
    ja: "[{when}][{place}で][{recipient}の][{object}|診察]の予約を取ります。"
  roles:
    time: {ask: {en: "When would suit you?", ja: ご希望の日時はいつですか？}}
    object: optional
    place: optional
    recipient: optional
  does: {en: arrange a medical appointment, ja: 受診の予約をし}
  domain: health
  risk: medium
  reversibility: low
  effects: [external_send]
