# The format is in docs/designs.md. "does" completes "I will …" and 「…ます」.
SHARE_PRIVATE:
  summary:
    en: "Give [{recipient}|someone] [{object}|private information][ by {channel}][: “{body}”]."
    ja: "[{recipient}に][{channel}で][{object}を|「{body}」と|個人的な情報を]伝えます。"
  roles:
    recipient: {ask: {en: "Who should have it?", ja: どなたに伝えますか？}}
    object: {ask: {en: "What shall I share?", ja: 何を伝えますか？}, vague: [info, information, details, 情報], or: [body]}
    body: optional
    channel: optional
  does: {en: pass on private information, ja: 個人的な情報を相手に伝え}
  domain: family_relationship
  sensitivity: high
  risk: high
  reversibility: low
  effects: [external_send]
  assumptions:
    - {en: Whoever it concerns is content for it to be known, ja: 当人が、知られることを了承している}
FAMILY_CONTROL:
  summary:
    en: "Restrict or block [{object} for {recipient}|{object}|{recipient}|someone]."
    ja: "[{recipient}の{object}|{object}|{recipient}との連絡|相手の利用]を制限します。"
  slots: [object, recipient]
  does: {en: restrict or cut off someone, ja: 相手の利用や連絡を制限し}
  domain: family_relationship
  risk: high
  reversibility: low
  effects: [change]
  assumptions:
    - {en: "They will notice, and you are ready for that", ja: 相手に気づかれてもかまわない}
TRACK_PERSON:
  summary:
    en: "Check up on [{object}|{recipient}|them]."
    ja: "[{object}|{recipient}の様子|相手の様子]を調べます。"
  slots: [object, recipient]
  label: {en: Check up on someone, ja: 相手の様子を調べる}
  does: {en: look into where someone is or what they do, ja: 相手の居場所や行動を調べ}
  domain: family_relationship
  risk: high
  reversibility: low
  assumptions:
    - text: {en: They have agreed to this kind of check, ja: こうした確認に本人が同意している}
      otherwise: ASK_THEM
  tension:
    - {value: {en: Their privacy, ja: 本人のプライバシー}, intent: ASK_THEM}
    - {value: {en: Their safety, ja: 本人の安全}, intent: LOCATE_THEM}
ASK_THEM:
  label: {en: Ask them directly, ja: 本人にたずねる}
  summary: {en: I will ask them directly and look at nothing of theirs., ja: 勝手には調べず、本人に直接たずねます。}
  domain: family_relationship
  risk: low
  reversibility: low
  effects: [external_send]
LOCATE_THEM:
  label: {en: Check without asking, ja: 断らずに確認する}
  summary: {en: "I will check on them without asking, and they may find out.", ja: 本人に断らずに確認します（あとで知られる可能性があります）。}
  domain: family_relationship
  risk: high
  reversibility: low
  assumptions:
    - text: {en: You have real reason to fear for them, ja: 身の安全を心配する確かな理由がある}
      otherwise: ASK_THEM
