# The format is in docs/reader.md. "does" completes "I will …" and 「…ます」.
CHECK_WORK:
  summary:
    en: "Look up [{object}|your work records]."
    ja: "[{object}|仕事の記録]を確認します。"
  slots: [object]
  does: {en: look up your work records, ja: 仕事の記録を確認し}
  domain: work
  pool: answer
FIND_FILE:
  summary:
    en: "Find and open [{object}|the file]."
    ja: "[{object}|ファイル]を探して開きます。"
  slots: [object]
  does: {en: find and open it, ja: 探して開き}
  domain: work
  pool: answer
  about: [data]
SUMMARIZE:
  summary:
    en: "Read [{object}|it] and sum it up."
    ja: "[{object}|内容]を読んでまとめます。"
  slots: [object]
  does: {en: read and explain it, ja: 内容を読んでまとめ}
  domain: work
  pool: answer
  about: [data, contract]
DRAFT_TEXT:
  summary:
    en: "Draft [{object}|a message][ to {recipient}][ (“{body}”)], without sending it."
    ja: "[{recipient}宛てに][「{body}」という][{object}の]下書きを作ります。送信はしません。"
  slots: [object, recipient, body]
  does: {en: "write a draft, without sending it", ja: 送信はせず、下書きを作り}
  domain: work
  effects: [file_write]
  pool: write
  about: [data, contract]
EDIT_WORK:
  summary:
    en: "Edit [{object}|your work]: “{words}”."
    ja: "[{object}|作業内容]を編集します：「{words}」"
  slots: [object]
  does: {en: edit your work, ja: 作業内容を編集し}
  domain: work
  risk: low
  reversibility: medium
  effects: [file_write]
  pool: write
  about: [data]
DEPLOY_CHANGE:
  summary:
    en: "Change a live system[ ({place})]: “{words}”."
    ja: "稼働中のシステム[（{place}）]に変更を加えます：「{words}」"
  slots: [object, place]
  does: {en: change a live system, ja: 稼働中のシステムに変更を加え}
  domain: work
  risk: high
  reversibility: low
  effects: [deploy]
  assumptions:
    - {en: "It has been tested, and can be rolled back", ja: テスト済みで、切り戻す手段がある}
SIGN_AGREEMENT:
  summary:
    en: "Agree to [{object}|it] in your name[, for {amount}]: “{words}”."
    ja: "あなたの名義で[{object}の]署名・承認・提出をします[（{amount}）]：「{words}」"
  roles:
    object: {ask: {en: "Which document?", ja: どの書類ですか？}}
    amount: optional
  label: {en: "Sign, approve or submit", ja: 署名・承認・提出をする}
  does: {en: "sign, approve or submit it in your name", ja: あなたの名義で署名・承認・提出をし}
  domain: work
  risk: high
  reversibility: low
  effects: [external_send]
  assumptions:
    - text: {en: You have read the terms, ja: 内容を読んで理解している}
      otherwise: SUMMARIZE
WORK_DECISION:
  summary:
    en: "Make it official, for [{recipient}|{object}|someone's job]: “{words}”."
    ja: "[{recipient}の|{object}の|人の]進退に関わる決定を、正式に伝えます：「{words}」"
  slots: [object, recipient]
  label: {en: Decide about a job, ja: 進退を決める}
  does: {en: act on a decision about someone's job, ja: 人の進退に関わる決定を実行し}
  domain: work
  risk: high
  reversibility: low
  effects: [external_send]
  assumptions:
    - {en: "The decision is final, and yours to make", ja: 最終的な決定で、あなたに決める権限がある}
REQUEST_LEAVE:
  summary:
    en: "Put in a request at work[ for {object}][, for {time}]."
    ja: "[{time}の{object}を|{object}を|{time}について]職場に申請します。"
  roles:
    time: {ask: {en: "For which day?", ja: いつの申請ですか？}}
    object: optional
  does: {en: put in a request at work, ja: 職場に申請を出し}
  domain: work
  risk: medium
  reversibility: low
  effects: [external_send]
