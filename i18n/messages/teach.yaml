key:
  en: teach
  ja: 教える
nothing:
  en: Type a sentence first, and then teach what it means.
  ja: 先に文を入力してから、その意味を教えてください。
title:
  en: Teach the reader
  ja: 読み方を教える
about:
  en: "“{phrase}” was read as: {intent}"
  ja: 「{phrase}」のいまの解釈：{intent}
lesson_label:
  en: These words
  ja: この言葉は
lesson_hint:
  en: The lesson goes into the intents file, and your comments stay.
  ja: 意図のファイルに書き込みます。コメントはそのまま残ります。
means:
  en: mean an intent that exists
  ja: すでにある意図のこと
is_not:
  en: are not “{intent}”
  ja: 「{intent}」ではない
is_new:
  en: are a new intent
  ja: 新しい意図
intent_label:
  en: Intent
  ja: 意図
intent_hint:
  en: Your own come first, then the built-in ones.
  ja: 自分の意図が先、組み込みの意図があとに並びます。
phrase_label:
  en: Phrase
  ja: 例文
phrase_hint:
  en: The words to learn from. Trim whatever is beside the point.
  ja: この文を覚えます。本題と関係のない部分は削ってください。
name_label:
  en: Name
  ja: 名前
name_hint:
  en: A few words for lists, such as “Water the plants”.
  ja: 一覧に出す短い名前。例：水をやる
summary_label:
  en: Says back
  ja: 言い返す文
summary_hint:
  en: Such as “Water the plants[ {time}].” A part in [ ] is left out when its role is empty.
  ja: 例：[{time}に]植物に水をやります。 [ ] の中は、役割が空なら省かれます。
domain_label:
  en: Domain
  ja: 分野
domain_hint:
  en: It sets the least sensitivity. Health and Finance always ask.
  ja: デリケートさの下限が決まります。健康とお金は必ずたずねます。
a_new_domain:
  en: a new domain
  ja: 新しい分野
new_domain_label:
  en: Domain's name
  ja: 分野の名前
new_domain_hint:
  en: One word, as people will see it.
  ja: 画面にそのまま表示されます。
floor_label:
  en: Sensitivity
  ja: デリケートさ
floor_hint:
  en: How private the domain is. At high, it always asks.
  ja: どれだけ私的な分野か。「高」なら必ずたずねます。
risk_label:
  en: Risk
  ja: リスク
risk_hint:
  en: The harm of a mistake. Medium is done with a notice, and high asks.
  ja: 間違えたときの影響。「中」は実行して知らせ、「高」はたずねます。
undo_label:
  en: Undoing
  ja: 戻しやすさ
undo_hint:
  en: What cannot be undone is asked about.
  ja: 元に戻せないものは、たずねます。
effect_label:
  en: Effect
  ja: すること
effect_hint:
  en: Sending, buying and publishing reach others, so the person is told.
  ja: 送信・支払い・公開は外部に届くので、本人に知らせます。
role_label:
  en: Needs
  ja: 必須の役割
role_hint:
  en: A value that it cannot do without. The file can hold more than one.
  ja: これがないと実行できない値。二つ目からはファイルに書きます。
ask_label:
  en: If it is missing
  ja: 足りないとき
ask_hint:
  en: The question to ask. Left empty, it is the usual one.
  ja: そのときの質問。空なら標準の質問になります。
premise_label:
  en: Premise
  ja: 前提
premise_hint:
  en: Something that it takes for granted, shown as a card. It may be empty.
  ja: 当然のこととして置いている前提。カードになります。空でも構いません。
slot_amount:
  en: amount {amount}
  ja: 金額 {amount}
slot_recipient:
  en: person {recipient}
  ja: 相手 {recipient}
slot_time:
  en: time {time}
  ja: 日時 {time}
slot_scope:
  en: extent {scope}
  ja: 範囲 {scope}
slot_object:
  en: thing {object}
  ja: 対象 {object}
slot_place:
  en: place {place}
  ja: 場所 {place}
slot_body:
  en: message {body}
  ja: 内容 {body}
slot_channel:
  en: means {channel}
  ja: 手段 {channel}
slot_count:
  en: number {count}
  ja: 数 {count}
done:
  en: Learnt, and written to {file}.
  ja: 覚えました。{file} に書き込みました。
unmoved:
  en: Written to {file}, but the reading has not changed. Try a shorter phrase, with one request in it.
  ja: "{file} に書き込みましたが、解釈は変わっていません。用件が一つだけの、短い文で教えてみてください。"
key_long:
  en: In a design, teach what the words mean
  ja: デザインで、いまの言葉の意味を教える
