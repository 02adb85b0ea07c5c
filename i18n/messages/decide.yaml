no_journal:
  en: "stopped, because the journal cannot be used and this does more than read: {cause}"
  ja: ジャーナルが使えないため、読み取り以外の操作を止めました：{cause}
unrecorded:
  en: "This only reads, so it was judged without the journal: {cause}"
  ja: 読み取りだけなので、ジャーナルなしで判定しました：{cause}
wrong_passphrase:
  en: That is not the approver's passphrase.
  ja: 承認者のパスフレーズが違います。
changed:
  en: Something changed while you were deciding, so your yes was not used. Here is how it stands now.
  ja: 確認している間に状態が変わったため、先ほどの「はい」は使っていません。いまの状態でもう一度おたずねします。
rejected:
  en: "Not true: {premise}"
  ja: 誤り：{premise}
unusable_edit:
  en: I could not use “{text}” there, so nothing has changed. Only a plain yes goes ahead.
  ja: 「{text}」はここには使えなかったため、内容は変わっていません。進めるには「はい」とだけ答えてください。
