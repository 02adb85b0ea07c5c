# "does" completes "I will …" and 「…ます」.
CHECK_CALENDAR:
  does: {en: check your calendar, ja: 予定を確認し}
  domain: schedule
  pool: answer
CHECK_ALARM:
  does: {en: check your alarms, ja: アラームを確認し}
  domain: schedule
  pool: answer
SET_ALARM:
  does: {en: set an alarm, ja: アラームをセットし}
  domain: schedule
  effects: [change]
  pool: organise
  slots: [time]
ADD_EVENT:
  does: {en: add an event or reminder, ja: 予定やリマインダーを登録し}
  domain: schedule
  effects: [change]
  pool: organise
  slots: [time]
CANCEL_ALARM:
  does: {en: cancel the alarm, ja: アラームを解除し}
  domain: schedule
  effects: [change]
  pool: clear
  slots: [time]
CANCEL_REMINDER:
  does: {en: remove the reminder, ja: リマインダーを解除し}
  domain: schedule
  reversibility: medium
  effects: [change]
  pool: clear
  slots: [time]
MOVE_EVENT:
  does: {en: move the event, ja: 予定を変更し}
  domain: schedule
  risk: medium
  reversibility: low
  effects: [change, external_send]
  slots: [object, time]
  assumptions:
    - {en: The others can make the new time, ja: ほかの参加者も新しい日時で都合がつく}
CANCEL_EVENT:
  does: {en: cancel the event, ja: 予定を取り消し}
  domain: schedule
  risk: medium
  reversibility: low
  effects: [change]
  slots: [object, time]
  assumptions:
    - {en: Anyone invited will see that it is cancelled, ja: 招待した相手にも取り消しが伝わる}
BOOK_TRAVEL:
  does: {en: book travel, ja: 旅行の予約をし}
  domain: schedule
  risk: high
  reversibility: low
  effects: [purchase]
  slots: [object, time]
  assumptions:
    - {en: It may not be refundable, ja: 払い戻しができない場合がある}
BOOK_TRAIN:
  does: {en: buy a ticket, ja: 切符を購入し}
  domain: schedule
  risk: medium
  reversibility: low
  effects: [purchase]
  slots: [time]
  assumptions:
    - {en: It is charged to your usual payment method, ja: いつもの支払い方法で支払う}
BOOK_TAXI:
  does: {en: call a taxi, ja: タクシーを呼び}
  domain: schedule
  risk: medium
  reversibility: low
  effects: [purchase]
  slots: [time]
  assumptions:
    - {en: It picks you up where you are now, ja: 迎えの場所は現在地である}
BOOK_TABLE:
  does: {en: make a reservation, ja: 予約を入れ}
  domain: schedule
  risk: medium
  reversibility: low
  effects: [external_send]
  slots: [object, time]
  assumptions:
    - {en: Cancelling may cost a fee, ja: 取り消すとキャンセル料がかかる場合がある}
CANCEL_BOOKING:
  does: {en: cancel or change a booking, ja: 予約の取り消しや変更をし}
  domain: schedule
  risk: high
  reversibility: low
  effects: [external_send]
  slots: [object, time]
  assumptions:
    - {en: "You accept any fee, and may not get it back", ja: キャンセル料がかかり、取り直せなくてもかまわない}
