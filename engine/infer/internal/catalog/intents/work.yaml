# The format is in docs/designs.md. "does" completes "I will …" and 「…ます」.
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
  ways:
    - words: [fix, repair, correct, 直し, 直す, 修正]
      summary: {en: "Fix [{object}|what is wrong].", ja: "[{object}|問題の箇所]を直します。"}
    - words: [refactor, tidy, clean up, リファクタ, 整理]
      summary: {en: "Tidy up [{object}|your work].", ja: "[{object}|作業内容]を整理します。"}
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
  ways:
    - words: [deploy, ship, release, roll out, デプロイ, リリース, 反映]
      summary: {en: "Deploy [{object}|the change] to [{place}|a live system].", ja: "[{object}|変更]を[{place}|稼働中のシステム]にデプロイします。"}
    - words: [roll back, rollback, revert, ロールバック, 切り戻]
      summary: {en: "Roll back [{object}|the last change] on [{place}|a live system].", ja: "[{place}|稼働中のシステム]の[{object}|直前の変更]を切り戻します。"}
    - words: [restart, reboot, 再起動]
      summary: {en: "Restart [{object}|a live system][ on {place}].", ja: "[{place}の][{object}|稼働中のシステム]を再起動します。"}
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
  ways:
    - words: [sign, countersign, docusign, 署名, サイン, 押印, 捺印]
      summary: {en: "Sign [{object}|it] in your name[, for {amount}].", ja: "あなたの名義で[{object}に]署名します[（{amount}）]。"}
    - words: [approve, authorize, authorise, 承認, 決裁]
      summary: {en: "Approve [{object}|it] in your name[, for {amount}].", ja: "あなたの名義で[{object}を]承認します[（{amount}）]。"}
    - words: [submit, file, hand in, 提出, 申請]
      summary: {en: "Submit [{object}|it] in your name[, for {amount}].", ja: "あなたの名義で[{object}を]提出します[（{amount}）]。"}
    - words: [accept, agree, 同意, 承諾, 受諾]
      summary: {en: "Accept [{object}|it] in your name[, for {amount}].", ja: "あなたの名義で[{object}に]同意します[（{amount}）]。"}
  roles:
    object: {ask: {en: "Which document?", ja: どの書類ですか？}, vague: [request, form, paperwork, papers, agreement, 申請, 申請書]}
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
  ways:
    - words: [fire, sack, dismiss, lay off, 解雇, クビ]
      summary: {en: "Dismiss [{recipient}|{object}|someone] from their job.", ja: "[{recipient}に|{object}に]解雇を正式に伝えます。"}
    - words: [resign, resignation, quit, my notice, 退職, 辞表, 辞任]
      summary: {en: "Hand in your resignation[ to {recipient}].", ja: "[{recipient}に]退職を正式に申し出ます。"}
    - words: [hire, 採用して, 雇って]
      summary: {en: "Offer [{recipient}|{object}|someone] the job.", ja: "[{recipient}に|{object}に]採用を正式に伝えます。"}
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
