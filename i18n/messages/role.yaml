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
  ja: 「{summary}」は取りやめます。
somewhere:
  en: a place of your choice
  ja: ご指定の場所
addressed:
  en: "{name}"
  ja: "{name}さん"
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
card_level:
  en: The level is {value}
  ja: 設定値は{value}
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
narrowed:
  en: "{object} ({scope})"
  ja: "{object}（{scope}）"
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
date:
  en: "{weekday} {date} {month}"
  ja: "{month}{date}日（{weekday}）"
in_year:
  en: "{date} {year}"
  ja: "{year}年{date}"
weekday_mon:
  en: Monday
  ja: 月
weekday_tue:
  en: Tuesday
  ja: 火
weekday_wed:
  en: Wednesday
  ja: 水
weekday_thu:
  en: Thursday
  ja: 木
weekday_fri:
  en: Friday
  ja: 金
weekday_sat:
  en: Saturday
  ja: 土
weekday_sun:
  en: Sunday
  ja: 日
month_1:
  en: January
  ja: 1月
month_2:
  en: February
  ja: 2月
month_3:
  en: March
  ja: 3月
month_4:
  en: April
  ja: 4月
month_5:
  en: May
  ja: 5月
month_6:
  en: June
  ja: 6月
month_7:
  en: July
  ja: 7月
month_8:
  en: August
  ja: 8月
month_9:
  en: September
  ja: 9月
month_10:
  en: October
  ja: 10月
month_11:
  en: November
  ja: 11月
month_12:
  en: December
  ja: 12月
name_amount:
  en: Amount
  ja: 金額
name_recipient:
  en: To
  ja: 相手
name_time:
  en: When
  ja: 日時
name_scope:
  en: Scope
  ja: 範囲
name_object:
  en: What
  ja: 対象
name_place:
  en: Where
  ja: 場所
name_body:
  en: Says
  ja: 本文
name_channel:
  en: By
  ja: 手段
name_level:
  en: Level
  ja: 設定値
name_count:
  en: Number
  ja: 数
yen:
  en: ¥{figure}
  ja: "{figure}円"
