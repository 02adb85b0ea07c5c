record_go_ahead:
  en: approved
  ja: 承認
record_revised:
  en: approved as revised
  ja: 直して承認
record_declined:
  en: declined
  ja: 見送り
record_blocked:
  en: blocked
  ja: 停止
record_timed_out:
  en: timed out
  ja: 時間切れ
record_interrupted:
  en: interrupted
  ja: 中断
notify:
  en: "going ahead: {what} ({signal})"
  ja: 進めます：{what}（{signal}）
said_blocked:
  en: "blocked: “{what}” {why}"
  ja: 止めました：「{what}」{why}
said_nobody_to_ask:
  en: "this needs a person's yes, and there is nobody to ask: “{what}” {why}"
  ja: 確認が必要ですが、たずねる相手がいません：「{what}」{why}
said_declined:
  en: "the person declined: {what}"
  ja: 見送りました：{what}
said_closed:
  en: "the question was closed unanswered, which is a no: {what}"
  ja: 返事がないまま確認が閉じられたため、進めません：{what}
said_timed_out:
  en: "no answer came in time, which is a no: {what}"
  ja: 時間内に返事がなかったため、進めません：{what}
said_interrupted:
  en: "interrupted: {what}"
  ja: 中断されました：{what}
how_to_complete:
  en: "The request leaves a question open: {question} Put the answer in the request, or run it at a terminal."
  ja: "依頼に足りないことがあります：{question} 答えを依頼に含めるか、端末で実行してください。"
how_to_answer:
  en: Run it at a terminal, or keep “gate inbox” open in one.
  ja: 端末で実行するか、別の端末で「gate inbox」を開いておいてください。
