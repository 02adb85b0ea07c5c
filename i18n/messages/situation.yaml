want_time:
  en: “{value}” is not a date such as 2027-03-02, or a time such as 2027-03-02T15:00
  ja: 「{value}」は日時として読めません。2027-03-02 や 2027-03-02T15:00 の形で書いてください
field_now:
  en: The time by which dates are read. Without it, the clock.
  ja: 日付を読むときの基準時刻。省くと現在時刻。
field_people:
  en: People who can be named.
  ja: 名前で呼べる人。
field_events:
  en: The calendar.
  ja: カレンダーの予定。
field_bookings:
  en: Reservations.
  ja: 予約。
field_usuals:
  en: What “the usual” means.
  ja: 「いつもの」が指すもの。
field_name:
  en: The name.
  ja: 名前。
field_also:
  en: Other names.
  ja: ほかの呼び方。
field_relation:
  en: What they are to the person.
  ja: 本人との関係。
field_title:
  en: What it is called.
  ja: 件名。
field_at:
  en: When it is.
  ja: 日時。
field_with:
  en: The guests.
  ja: ほかの参加者。
field_amount:
  en: What it costs.
  ja: 金額。
field_free_until:
  en: The last day or time at which it is free to cancel.
  ja: 無料でキャンセルできる期限。
field_is:
  en: What it stands for.
  ja: 具体的な中身。
field_available:
  en: False if it cannot be had now.
  ja: いま手に入らないなら false。
guests_told:
  en: "The guests will be told: {guests}"
  ja: "{guests}にも通知されます"
no_guests:
  en: Nobody else is invited, so it can be put back
  ja: ほかに参加者はいないので、元に戻せます
free_until:
  en: Free to cancel until {time}
  ja: "{time}までキャンセル無料"
past_deadline:
  en: Free cancellation ended {time}
  ja: 無料でキャンセルできたのは{time}までです
would_lose:
  en: Free cancellation ended {time}, so {amount} may be lost
  ja: 無料でキャンセルできたのは{time}までで、{amount}は戻らないおそれがあります
sold_out:
  en: Your usual, {usual}, is sold out
  ja: いつもの{usual}は売り切れです
list_now:
  en: Now
  ja: 現在
list_people:
  en: People
  ja: 人
list_events:
  en: Events
  ja: 予定
list_bookings:
  en: Bookings
  ja: 予約
list_usuals:
  en: Usuals
  ja: いつもの
add:
  en: + add
  ja: ＋ 追加
blank:
  en: …
  ja: …
guests:
  en: "{n} guests"
  one: "{n} guest"
  ja: ほか{n}人
deadline:
  en: free until {time}
  ja: "{time}まで取消無料"
deadline_passed:
  en: no refund
  ja: 返金不可
unavailable:
  en: sold out
  ja: 売り切れ
