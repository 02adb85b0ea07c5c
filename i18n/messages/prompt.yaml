more:
  en: "{n} more to ask"
  ja: 残り {n} 件
time_left:
  en: no in {time}
  ja: あと {time} で「いいえ」
other_language:
  en: 日本語
  ja: English
unsent:
  en: "You had typed, and not sent: {words}"
  ja: 入力の途中だった内容：{words}
