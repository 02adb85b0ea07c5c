not_json:
  en: "the hook's input is not a JSON object: {cause}"
  ja: フックへの入力が JSON オブジェクトではありません：{cause}
lacks:
  en: the hook's input has no usable “{field}”
  ja: フックへの入力に、使える「{field}」がありません
crashed:
  en: "it crashed: {cause}"
  ja: 異常終了しました：{cause}
deadline:
  en: it ran out of time
  ja: 時間切れになりました
failed:
  en: "Negotiation Gate could not judge this call, so it is denied: {cause}. The person can run “gate doctor”."
  ja: Negotiation Gate がこの呼び出しを判定できなかったため、拒否します：{cause}。「gate doctor」で原因を調べられます。
unrecorded:
  en: "Negotiation Gate could not record this turn: {cause}. Run “gate doctor”."
  ja: Negotiation Gate がこのターンを記録できませんでした：{cause}。「gate doctor」を実行してください。
approved:
  en: "Negotiation Gate: the person said yes."
  ja: Negotiation Gate：本人が承認しました。
open_inbox:
  en: Negotiation Gate denied a call because it could not ask you. Keep “gate inbox” open in another terminal.
  ja: 確認する手段がないため、Negotiation Gate が呼び出しを拒否しました。別の端末で「gate inbox」を開いておいてください。
held:
  en: "Nobody answered, so Negotiation Gate held these back:"
  ja: 返事がなかったため、Negotiation Gate が次の操作を保留しました：
left:
  en: "The agent found these and left them for you:"
  ja: エージェントが見つけて、手を付けなかったことがあります：
unknown_event:
  en: “{event}” is not an event of the host that this hook was installed for, and may be a tool call
  ja: 「{event}」はこのフックを設定したホストのイベントではなく、ツール呼び出しの可能性があります
patch_header:
  en: "the patch has a header that is not known: {line}"
  ja: パッチに不明なヘッダーがあります：{line}
patch_empty:
  en: the patch names no file to add, update or delete
  ja: パッチに、追加・更新・削除するファイルが書かれていません
which_file:
  en: there is no {path} in this directory; give the full path of the file
  ja: このディレクトリに {path} はありません。ファイルのフルパスを指定してください
