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
left:
  en: "The agent found these and left them for you:"
  ja: エージェントが見つけて、手を付けなかったことがあります：
