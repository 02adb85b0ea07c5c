# The format is in docs/reader.md. "does" completes "I will …" and 「…ます」.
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
  roles:
    object: {ask: {en: "Which medicine?", ja: どの薬ですか？}}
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
    en: "Book [{object}|a medical appointment][ at {place}][ {when}]."
    ja: "[{when}][{place}で][{object}|診察]の予約を取ります。"
  roles:
    time: {ask: {en: "When would suit you?", ja: いつがご都合よいですか？}}
    object: optional
    place: optional
  does: {en: arrange a medical appointment, ja: 受診の予約をし}
  domain: health
  risk: medium
  reversibility: low
  effects: [external_send]
