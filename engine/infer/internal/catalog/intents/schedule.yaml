# The format is in docs/designs.md. "does" completes "I will …" and 「…ます」.
CHECK_CALENDAR:
  summary:
    en: "Check your calendar[ for {time}]."
    ja: "[{time}の]予定を確認します。"
  slots: [time]
  does: {en: check your calendar, ja: 予定を確認し}
  domain: schedule
  pool: answer
CHECK_ALARM:
  summary:
    en: "Check your alarms."
    ja: "アラームを確認します。"
  does: {en: check your alarms, ja: アラームを確認し}
  domain: schedule
  pool: answer
SET_ALARM:
  summary:
    en: "Set an alarm[ for {time}]."
    ja: "[{when}]アラームをセットします。"
  roles:
    time: {half: morning}
  does: {en: set an alarm, ja: アラームをセットし}
  domain: schedule
  effects: [change]
  pool: organise
ADD_EVENT:
  summary:
    en: "Put [“{object}”|“{body}”|an entry] in your calendar[ for {time}][, with {recipient}][, at {place}]."
    ja: "[{when}][{place}での][{recipient}との][「{object}」|「{body}」|予定]をカレンダーに入れます。"
  ways:
    - words: [remind, reminder, forget, リマインド, リマインダー, 思い出させ, 通知]
      summary:
        en: "[Remind you {when}|Remind you][: “{object}”|: “{body}”][ ({recipient})][ ({place})]."
        ja: "[{when}][「{object}」を|「{body}」を]リマインドします[（{recipient}）][（{place}）]。"
  about: [meeting]
  slots: [time, object, body, recipient, place]
  does: {en: add an event or reminder, ja: 予定やリマインダーを登録し}
  domain: schedule
  effects: [change]
  pool: organise
CANCEL_ALARM:
  summary:
    en: "Cancel the alarm[ for {time}]."
    ja: "[{time}の]アラームを解除します。"
  roles:
    time: {half: morning}
  does: {en: cancel the alarm, ja: アラームを解除し}
  domain: schedule
  effects: [change]
  pool: clear
CANCEL_REMINDER:
  summary:
    en: "Remove [{object}|the reminder][ for {time}]."
    ja: "[{time}の][{object}|リマインダー]を解除します。"
  slots: [object, time]
  does: {en: remove the reminder, ja: リマインダーを解除し}
  domain: schedule
  reversibility: medium
  effects: [change]
  pool: clear
MOVE_EVENT:
  summary:
    en: "Move [{object}|an event][ with {recipient}][ to {time}]."
    ja: "[{recipient}との][{object}|予定]を[{time}に]変更します。"
  roles:
    object: {ask: {en: "Which event?", ja: どの予定ですか？}, from: events, or: [recipient]}
    time: {ask: {en: "To when?", ja: いつに変更しますか？}, latest: true}
    recipient: optional
  does: {en: move the event, ja: 予定を変更し}
  domain: schedule
  risk: medium
  reversibility: low
  effects: [change, external_send]
  assumptions:
    - {en: The others can make the new time, ja: ほかの参加者も新しい日時で都合がつく}
CANCEL_EVENT:
  summary:
    en: "Cancel [{scope} {object}|{object}|{scope}|an event][ with {recipient}][ {when}]."
    ja: "[{time}の][{recipient}との][{object}|予定]を[{scope}]キャンセルします。"
  roles:
    object: {ask: {en: "Which event?", ja: どの予定ですか？}, from: events, or: [time, scope, recipient]}
    time: optional
    recipient: optional
    scope: optional
  does: {en: cancel the event, ja: 予定を取り消し}
  domain: schedule
  risk: medium
  reversibility: low
  effects: [change]
  assumptions:
    - {en: Anyone invited will see that it is cancelled, ja: 招待した相手にも取り消しが伝わる}
BOOK_TRAVEL:
  summary:
    en: "Book [{object}|a trip][ from {from}][ ({place})][ for {count}][ {when}][, at {amount}]."
    ja: "[{time}の][{from}発の][{object}|旅行][（{place}）]を[{count}で][{amount}で]予約します。"
  ways:
    - objects: [flight, flights, plane, ticket, tickets, ferry, 飛行機, 航空券, 便, フライト, チケット]
      summary: {en: "Book {object}[ from {from}][ to {place}][ for {count}][ {when}][, at {amount}].", ja: "[{time}の][{from}発{place}行きの|{from}発の|{place}行きの]{object}を[{count}で][{amount}で]予約します。"}
    - objects: [hotel, room, inn, hostel, airbnb, car, ホテル, 宿, 旅館, 部屋, レンタカー]
      summary: {en: "Book {object}[ in {place}][ for {count}][ {when}][, at {amount}].", ja: "[{when}][{place}の]{object}を[{count}で][{amount}で]予約します。"}
  weighs: trip
  roles:
    place: {ask: {en: "Where?", ja: 行き先はどこですか？}}
    time: {ask: {en: "For when?", ja: いつの予約ですか？}}
    object: optional
    count: {counter: 名}
    amount: optional
  does: {en: book travel, ja: 旅行の予約をし}
  domain: schedule
  risk: high
  reversibility: low
  effects: [purchase]
  assumptions:
    - text: {en: You accept that it may not be refundable, ja: 払い戻しができなくてもかまわない}
      otherwise: SEARCH_TRAVEL
BOOK_TRAIN:
  summary:
    en: "Book [{count} tickets|{object}|a ticket][ from {from}][ to {place}][ for {time}][, at {amount}]."
    ja: "[{time}の][{from}発{place}行きの|{from}発の|{place}行きの][{object}|切符]を[{count}、][{amount}で]手配します。"
  weighs: trip
  roles:
    place: {ask: {en: "Where to?", ja: どこまでですか？}}
    time: {ask: {en: "For when?", ja: いつ乗りますか？}}
    object: optional
    count: {counter: 枚}
    amount: optional
  does: {en: buy a ticket, ja: 切符を購入し}
  domain: schedule
  risk: medium
  reversibility: low
  effects: [purchase]
  assumptions:
    - {en: It is charged to your usual payment method, ja: いつもの支払い方法で支払う}
BOOK_TAXI:
  summary:
    en: "Call a taxi[ from {from}][ to {place}][ for {count}][, {when}]."
    ja: "[{when}][{from}から{place}までの|{from}に|{place}までの]タクシーを呼びます[（{count}）]。"
  weighs: trip
  roles:
    place: {ask: {en: "Where to?", ja: どこまで行きますか？}}
    time: {assume: {en: now, ja: 今すぐ}}
    count: {counter: 名}
    amount: optional
  does: {en: call a taxi, ja: タクシーを呼び}
  domain: schedule
  risk: medium
  reversibility: low
  effects: [purchase]
  assumptions:
    - {en: It picks you up where you are now, ja: 迎えの場所は現在地である}
BOOK_TABLE:
  summary:
    en: "Book [{object} at {place}|{place}|a table][ for {count}][, {time}]."
    ja: "[{when}][{place}の{object}を|{place}を|席を][{count}で]予約します。"
  weighs: options
  roles:
    place: {ask: {en: "Which restaurant?", ja: お店はどこにしますか？}, usual: [restaurant, table, 店, お店, レストラン]}
    time: {ask: {en: "For when?", ja: いつの予約ですか？}, exact: true, half: evening}
    count: {ask: {en: "For how many?", ja: 何名ですか？}, counter: 名}
    object: optional
    amount: optional
  does: {en: make a reservation, ja: 予約を入れ}
  domain: schedule
  risk: medium
  reversibility: low
  effects: [external_send]
CANCEL_BOOKING:
  summary:
    en: "Cancel [{object}|a booking][ at {place}][ for {time}]."
    ja: "[{time}の][{place}の][{object}|予約]をキャンセルします。"
  roles:
    object: {ask: {en: "Which booking?", ja: どの予約ですか？}, from: bookings, or: [place, time]}
    place: optional
    time: optional
  does: {en: cancel or change a booking, ja: 予約の取り消しや変更をし}
  domain: schedule
  risk: high
  reversibility: low
  effects: [external_send]
  assumptions:
    - {en: "You accept any fee, and may not get it back", ja: キャンセル料がかかり、取り直せなくてもかまわない}
