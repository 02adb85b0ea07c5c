one_of:
  en: a request needs exactly one of “text”, “command” and “actions”
  ja: リクエストには「text」「command」「actions」のどれか一つだけが必要です
inside_action:
  en: with “actions”, this field belongs inside each action
  ja: 「actions」を使うときは、この項目は各アクションの中に書いてください
no_actions:
  en: the list of actions is empty
  ja: アクションのリストが空です
two_sides:
  en: a tension needs exactly two values
  ja: tension には価値をちょうど二つ書いてください
blank_text:
  en: the text is empty
  ja: テキストが空です
long_text:
  en: the text is over the limit of 16 KiB
  ja: テキストが上限の 16 KiB を超えています
blank_command:
  en: the command is empty
  ja: コマンドが空です
long_command:
  en: the command is over the limit of 1 MiB
  ja: コマンドが上限の 1 MiB を超えています
profile:
  en: "{domain}: {confidence}% sure; risk {risk}, reversibility {reversibility}, sensitivity {sensitivity}."
  ja: 分野は{domain}、確信度は {confidence}%、リスクは{risk}、戻しやすさは{reversibility}、デリケートさは{sensitivity}です。
profile_harmless:
  en: "Whichever reading is right, it is {percent}% likely to be harmless."
  ja: "どの解釈であっても、無害である確率は {percent}% です。"
