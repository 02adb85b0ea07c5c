needs_terminal:
  en: this loosens the Gate, so a person must confirm it at a terminal; nothing was changed
  ja: ゲートを緩める操作のため、本人が端末で確認する必要があります。何も変更していません
confirm:
  en: Go ahead? [y/N]
  ja: よろしいですか？ [y/N]
unchanged:
  en: nothing was changed
  ja: 何も変更していません
files:
  en: Files
  ja: ファイル
values:
  en: Settings
  ja: 設定
ignored:
  en: Not applied
  ja: 適用していない設定
trust:
  en: Lowered trust
  ja: 下がっている信頼度
corrections:
  en: Corrected before (R41)
  ja: 訂正されたことのあるパターン（R41）
proposals:
  en: Proposals
  ja: 提案
absent:
  en: "{file} (not written yet)"
  ja: "{file}（まだありません）"
no_files:
  en: There is no policy file; the defaults hold.
  ja: ポリシーファイルはありません。既定値で動作します。
valid:
  en: "{file}: valid ({layer})"
  ja: "{file}: 問題ありません（{layer}）"
autonomy:
  en: the Autonomy Dial for {what} to {level}
  ja: 「{what}」の自律ダイヤルを「{level}」に
disclosure:
  en: the Disclosure Dial for {what} to {level}
  ja: 「{what}」の開示ダイヤルを「{level}」に
disclosure_by_domain:
  en: the Disclosure Dial is set by domain, not by pattern
  ja: 開示ダイヤルは分野ごとの設定です。パターンでは指定できません
everything:
  en: everything
  ja: すべて
raise_dial:
  en: This raises {setting}.
  ja: "{setting}引き上げます。"
set:
  en: Set {setting}.
  ja: "{setting}設定しました。"
still_lower:
  en: "A lower ceiling still holds: {level} for {what} ({term})."
  ja: より低い上限が引き続き有効です：「{what}」は「{level}」（{term}）。
still_hidden:
  en: "A lower disclosure still holds: {level} for {what}."
  ja: より低い開示レベルが引き続き有効です：「{what}」は「{level}」。
agree_what:
  en: "say which actions: either --from ID, or some of --pattern, --domain, --effect, --target and --command"
  ja: 対象のアクションを、--from ID か、--pattern・--domain・--effect・--target・--command のどちらか一方で指定してください
amount_alone:
  en: "--amount goes only with allow, and not with --from"
  ja: "--amount は allow でのみ使えます（--from とは併用できません）"
allow:
  en: "This gives your yes in advance to:"
  ja: 次のアクションを、あらかじめ許可します：
agreed:
  en: "Agreed: {terms}"
  ja: 取り決めました：{terms}
not_liftable:
  en: decision {id} has no question that an allow agreement could lift
  ja: 判断 {id} には、allow の取り決めで省ける確認がありません
no_agreements:
  en: There are no agreements.
  ja: 取り決めはありません。
no_agreement:
  en: there is no agreement {number}; gate policy agree lists them
  ja: "{number} 番の取り決めはありません。一覧は gate policy agree で確認できます"
not_yours:
  en: that agreement belongs to the {layer} layer, and can only be changed at {place}
  ja: その取り決めは{layer}の設定です。{place} でしか変更できません
withdraw:
  en: "This withdraws the agreement:"
  ja: 次の取り決めを取り消します：
withdrawn:
  en: "Withdrawn: {terms}"
  ja: 取り消しました：{terms}
raise_trust:
  en: This raises the trust in {domain} from {before} to {level}.
  ja: 「{domain}」の信頼度を「{before}」から「{level}」に引き上げます。
trust_set:
  en: Trust in {domain} is {level}.
  ja: 「{domain}」の信頼度は「{level}」です。
no_corrections:
  en: No correction is remembered.
  ja: 記憶している訂正はありません。
no_correction:
  en: no correction of “{name}” is remembered; gate policy forget lists them
  ja: 「{name}」の訂正は記憶していません。一覧は gate policy forget で確認できます
yeses:
  en: "{n} of {needed} yeses since"
  ja: その後の「はい」{n}／{needed} 回
forget:
  en: This forgets that you corrected {patterns}, so the Gate will be surer of it again.
  ja: "{patterns} を訂正した記録を消します。ゲートは再びこれを確かなものとして扱います。"
forgotten:
  en: "Forgotten: {patterns}"
  ja: 訂正の記録を消しました：{patterns}
passphrase:
  en: "Passphrase:"
  ja: パスフレーズ：
passphrase_again:
  en: "Once more:"
  ja: もう一度：
passphrase_differs:
  en: the two passphrases differ
  ja: 2 回の入力が一致しません
passphrase_blank:
  en: a passphrase is one line, and cannot be blank
  ja: パスフレーズは 1 行で、空にはできません
passphrase_terminal:
  en: there is no terminal to type on; pipe the passphrase in with --stdin
  ja: 入力できる端末がありません。--stdin でパイプから渡してください
unbound:
  en: (not bound to what the command resolves to, so it may ask once more)
  ja: （コマンドの実際の対象に結び付いていないため、もう一度確認することがあります）
allow_one_command:
  en: "Nothing was agreed: --command must be one simple command, and “{command}” is not. Make an agreement for each part."
  ja: "取り決めは追加していません。--command には単一のコマンドを指定しますが、「{command}」はそうではありません。コマンドごとに取り決めを作ってください。"
allow_read_as:
  en: "Nothing was agreed, since it would cover nothing: “{command}” is read as {flags}. Give those instead."
  ja: "対象になる操作がないため、取り決めは追加していません。「{command}」は {flags} と解釈されます。この値を指定してください。"
allow_still_stops:
  en: "Nothing was agreed, since “{command}” would stop all the same. {why}"
  ja: "この取り決めがあっても「{command}」は止まるため、追加していません。{why}"
