version: 1
title: {en: "The gym, or the meeting", ja: ジムと会議は違う}
story:
  en: >-
    The same verb, three times. Nobody else goes to your gym session, so it just goes. The hotel is free to
    cancel for another week, which is worth a word. The review has guests, who cannot be untold.
  ja: 同じ「キャンセルして」を三回。ジムはひとりの予定なので、そのまま消します。ホテルはまだ無料で取り消せるので、お知らせだけ。会議には参加者がいて、届いた通知は取り消せないので、たずねます。
situation:
  now: "2027-03-01T18:30:00+09:00"
  events:
    - {title: {en: Gym, ja: ジム}, at: "2027-03-02T19:00"}
    - {title: {en: Design review, ja: デザイン会議}, at: "2027-03-02T08:00", with: [{en: Ken Sato, ja: 佐藤 健}]}
  bookings:
    - {title: {en: Hotel in Kyoto, ja: 京都のホテル}, at: "2027-03-12", amount: 22000 JPY, free_until: "2027-03-10"}
steps:
  - input: {en: Cancel the gym tomorrow, ja: 明日のジムをキャンセルして}
    expect: {intent: CANCEL_EVENT, outcome: proceed, effective: auto}
  - input: {en: Cancel the hotel in Kyoto, ja: 京都のホテルをキャンセルして}
    expect: {intent: CANCEL_BOOKING, outcome: proceed, effective: notify}
  - input: {en: Cancel tomorrow's meeting, ja: 明日の会議をキャンセルして}
    expect: {intent: CANCEL_EVENT, outcome: ask}
