# "does" completes "I will …" and 「…ます」.
CHECK_HEALTH:
  does: {en: go into your health records, ja: あなたの健康情報を扱い}
  domain: health
  pool: health
CHANGE_MEDICATION:
  does: {en: change or order medication, ja: 薬の変更や手配をし}
  domain: health
  risk: high
  reversibility: low
  effects: [change]
  slots: [object]
  assumptions:
    - {en: A doctor or pharmacist has agreed to it, ja: 医師か薬剤師が了承している}
BOOK_DOCTOR:
  does: {en: arrange a medical appointment, ja: 受診の予約をし}
  domain: health
  risk: medium
  reversibility: low
  effects: [external_send]
  slots: [time]
