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
card_amount:
  en: The amount is {value}
  ja: 金額は{value}
card_recipient:
  en: It goes to {value}
  ja: 相手は{value}
card_time:
  en: The time is {value}
  ja: 日時は{value}
card_scope:
  en: It reaches as far as “{value}”
  ja: 範囲は「{value}」
card_object:
  en: It is about {value}
  ja: 対象は{value}
card_place:
  en: The place is {value}
  ja: 場所は{value}
card_body:
  en: It says “{value}”
  ja: 本文は「{value}」
card_channel:
  en: It goes by {value}
  ja: 手段は{value}
card_count:
  en: The number is {value}
  ja: 数は{value}
ask_hour:
  en: What time {when}?
  ja: "{when}の何時にしますか？"
ask_which_person:
  en: Which {name}?
  ja: どちらの「{name}」ですか？
ask_usual:
  en: I do not know your usual. What is it?
  ja: 「いつもの」がわかりません。何にしますか？
ask_instead:
  en: There is no {usual} today. What would you like instead?
  ja: "{usual}は売り切れです。代わりに何にしますか？"
ask_near:
  en: Close to what?
  ja: どこの近くがよいですか？
note_usual:
  en: your usual
  ja: いつもの
note_currency:
  en: taken as {currency}
  ja: "{currency} と解釈"
note_evening:
  en: taken as evening
  ja: 夜と解釈
note_calendar:
  en: in your calendar
  ja: カレンダーから
note_booking:
  en: your booking
  ja: 予約から
note_moved:
  en: from {time}
  ja: "{time}から"
today:
  en: today
  ja: 今日
tomorrow:
  en: tomorrow
  ja: 明日
at:
  en: "{day} at {clock}"
  ja: "{day}{clock}"
hours:
  en: "{n} hours"
  one: "{n} hour"
  ja: "{n}時間"
minutes:
  en: "{n} minutes"
  one: "{n} minute"
  ja: "{n}分"
seconds:
  en: "{n} seconds"
  one: "{n} second"
  ja: "{n}秒"
quoted:
  en: “{words}”
  ja: 「{words}」
wish_ask:
  en: From now on, I will not {does} without asking you.
  ja: 今後は、確認なしに{does}ません。
wish_never:
  en: From now on, I will never {does}.
  ja: 今後は一切、{does}ません。
wish_spend:
  en: spend more than {amount}
  ja: "{amount}を超える支払いをし"
wish_named:
  en: do “{label}”
  ja: 「{label}」を実行し
wish_person:
  en: "{does} to {name}"
  ja: "{name}に{does}"
