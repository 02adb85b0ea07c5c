summary_named:
  en: "I will do {intent}: “{words}”"
  ja: "{intent} を実行します：「{words}」"
put_first:
  en: "{summary} Put {value} first."
  ja: "{value}を優先して、{summary}"
gist:
  en: You seem to want me to {does}
  ja: 「{does}たい」というご依頼のようですね
gist_named:
  en: You seem to be asking for {intent}
  ja: "{intent} のご依頼のようですね"
gist_several:
  en: You seem to be asking for {n} things
  ja: ご依頼は{n}件のようですね
fault:
  en: "The Gate failed while reading this: {fault}"
  ja: "読み取り中にゲートで障害が発生しました：{fault}"
unsure:
  en: I am not sure that I understood; this is my best guess
  ja: 正しく理解できたか自信がありません
mentions:
  en: "It mentions “{words}”, which I take to be left untouched"
  ja: 「{words}」には手を付けないものとします
event:
  en: "you said “{words}”"
  ja: "「{words}」という発言"
someone:
  en: someone else
  ja: ほかの誰か
trade_off:
  en: "The best for {value}, giving way on {other}"
  ja: "{value}を優先し、{other}は妥協します"
place_here:
  en: where you are now
  ja: 現在地
place_home:
  en: home
  ja: 自宅
place_station:
  en: the station
  ja: 駅
label_target:
  en: "{label}: {target}"
  ja: "{label}：{target}"
summary_replanned:
  en: "Plan again, given this: “{note}”."
  ja: 「{note}」を踏まえて、計画を立て直します。
summary_with:
  en: "{summary} {value}."
  ja: "{summary}（{value}）"
gist_labelled:
  en: You seem to be asking for “{label}”
  ja: 「{label}」というご依頼のようですね
summary:
  en: "I will {does}: “{words}”"
  ja: "{does}ます：「{words}」"
summary_preferring:
  en: "I will {does}, putting {value} first: “{words}”"
  ja: "{value}を優先して、{does}ます：「{words}」"
summary_near:
  en: "I will {does}, close to {place}: “{words}”"
  ja: "{place}の近くで、{does}ます：「{words}」"
card_amount:
  en: "The amount is {value}"
  ja: "金額は {value}"
card_recipient:
  en: "It goes to {value}"
  ja: "相手は「{value}」"
card_time:
  en: "The time is “{value}”"
  ja: "日時は「{value}」"
card_scope:
  en: "It reaches as far as “{value}”"
  ja: "範囲は「{value}」"
card_object:
  en: "It acts on “{value}”"
  ja: "対象は「{value}」"
missing_amount:
  en: You did not say how much
  ja: 金額の指定がありません
missing_recipient:
  en: You did not say to whom
  ja: 相手の指定がありません
missing_object:
  en: I cannot tell what “{words}” refers to
  ja: "「{words}」が何を指すのかわかりません"
value_cheap:
  en: price
  ja: 安さ
value_near:
  en: distance
  ja: 近さ
value_fast:
  en: speed
  ja: 速さ
value_fine:
  en: quality
  ja: 質
summary_amended:
  en: "{summary} (You added: {note})"
  ja: "{summary}（補足：{note}）"
label:
  en: "{does}"
  ja: "{does}ます"
