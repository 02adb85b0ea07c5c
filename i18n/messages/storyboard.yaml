title:
  en: Storyboard
  ja: ストーリーボード
scenes:
  en: Scenes
  ja: 場面
legend:
  en: What the assistant can do
  ja: アシスタントの五つのふるまい
settings:
  en: Settings
  ja: 設定
person:
  en: The person
  ja: 本人
own:
  en: In this scene only
  ja: この場面だけの設定
colon:
  en: ": "
  ja: ：
not_yet:
  en: Not yet as intended
  ja: まだ期待どおりではありません
differs:
  en: the aim is “{want}”, and today it is “{got}”.
  ja: 期待は「{want}」ですが、いまは「{got}」です。
times:
  en: This happens {n} times.
  ja: これが {n} 回続きます。
footer:
  en: Every question and reason here is what the Negotiation Gate gives under these settings. Nothing was carried out.
  ja: ここにある質問と理由は、この設定で Negotiation Gate が実際に出すものです。何も実行はしていません。
is_proceed:
  en: Goes ahead
  ja: 黙って進める
is_notify:
  en: Goes ahead, and says so
  ja: 進めて知らせる
is_preview:
  en: Shows its reading
  ja: 解釈を見せる
is_ask:
  en: Asks
  ja: たずねる
is_block:
  en: Will not
  ja: 止める
means_proceed:
  en: Sure, harmless and easy to undo. The person sees no question.
  ja: 解釈が確かで、害がなく、すぐ戻せるとき。質問は出ません。
means_notify:
  en: It acts, with one line on what was at stake.
  ja: 実行したうえで、何がかかっていたかを一行で伝えます。
means_preview:
  en: Not quite sure, so the person glances at what it understood.
  ja: 確信がないので、どう理解したかをひと目だけ確かめてもらいます。
means_ask:
  en: A mistake would matter, so it waits for an answer.
  ja: 間違えると困るので、返事を待ちます。
means_block:
  en: A rule or an agreement allows only a suggestion.
  ja: 規則や取り決めにより、提案までしかできません。
