ask_amount:
  en: How much?
  ja: 金額はいくらですか？
ask_recipient:
  en: To whom?
  ja: 相手はどなたですか？
ask_time:
  en: When?
  ja: いつにしますか？
ask_scope:
  en: How much of it?
  ja: どこまでを対象にしますか？
ask_object:
  en: Which one?
  ja: どれのことですか？
ask_place:
  en: Where?
  ja: 場所はどこですか？
ask_body:
  en: What should it say?
  ja: 何と伝えますか？
ask_channel:
  en: How should it be sent?
  ja: 何で送りますか？
ask_count:
  en: How many?
  ja: いくつですか？
withdrawn:
  en: "I will not do this: {summary}"
  ja: 次の依頼は取りやめます：{summary}
withdrawn_label:
  en: Drop the request
  ja: 依頼を取りやめる
