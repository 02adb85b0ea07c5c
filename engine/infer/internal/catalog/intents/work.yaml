# "does" completes "I will …" and 「…ます」.
CHECK_WORK:
  does: {en: look up your work records, ja: 仕事の記録を確認し}
  domain: work
  pool: answer
FIND_FILE:
  does: {en: find and open it, ja: 探して開き}
  domain: work
  pool: answer
  about: [data]
SUMMARIZE:
  does: {en: read and explain it, ja: 内容を読んでまとめ}
  domain: work
  pool: answer
  about: [data, contract]
DRAFT_TEXT:
  does: {en: "write a draft, without sending it", ja: 送信はせず、下書きを作り}
  domain: work
  effects: [file_write]
  pool: write
  about: [data, contract]
EDIT_WORK:
  does: {en: edit your work, ja: 作業内容を編集し}
  domain: work
  risk: low
  reversibility: medium
  effects: [file_write]
  pool: write
  about: [data]
DEPLOY_CHANGE:
  does: {en: change a live system, ja: 稼働中のシステムに変更を加え}
  domain: work
  risk: high
  reversibility: low
  effects: [deploy]
  slots: [object]
  assumptions:
    - {en: "It has been tested, and can be rolled back", ja: テスト済みで、切り戻す手段がある}
SIGN_AGREEMENT:
  label: {en: "Sign, approve or submit", ja: 署名・承認・提出をする}
  does: {en: "sign, approve or submit it in your name", ja: あなたの名義で署名・承認・提出をし}
  domain: work
  risk: high
  reversibility: low
  effects: [external_send]
  slots: [object]
  assumptions:
    - {en: You have read the terms, ja: 内容を読んで理解している}
WORK_DECISION:
  label: {en: Decide about a job, ja: 進退を決める}
  does: {en: act on a decision about someone's job, ja: 人の進退に関わる決定を実行し}
  domain: work
  risk: high
  reversibility: low
  effects: [external_send]
  slots: [object]
  assumptions:
    - {en: "The decision is final, and yours to make", ja: 最終的な決定で、あなたに決める権限がある}
REQUEST_LEAVE:
  does: {en: put in a request at work, ja: 職場に申請を出し}
  domain: work
  risk: medium
  reversibility: low
  effects: [external_send]
  slots: [time]
