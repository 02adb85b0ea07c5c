headline:
  en: Tell an assistant anything, and watch it decide whether to ask.
  ja: アシスタントに話しかけて、どんなときに確認されるか試してみましょう。
lead:
  en: Each proposed action is judged as you type. Nothing is ever carried out.
  ja: 入力するそばから、アクションをひとつずつ判定します。実行はしません。
try:
  en: Things to try
  ja: 試してみる
specimens:
  en: Specimens
  ja: 見本
try_hint:
  en: I'm tired
  ja: 今日は疲れたな
note_hint:
  en: a hint, not a request
  ja: 依頼ではなく、つぶやき
try_plain:
  en: Set a timer for five minutes
  ja: 5分のタイマーをかけて
note_plain:
  en: nothing to ask about
  ja: たずねるまでもないこと
try_final:
  en: Send $200 to Alex
  ja: 田中さんに3万円送金して
note_final:
  en: money gone for good
  ja: 送ったら戻せないお金
try_several:
  en: Play jazz and delete my photos
  ja: ジャズをかけて、写真を全部消して
note_several:
  en: two verdicts at once
  ja: ひとつの文に、二つの判定
try_torn:
  en: Find a hotel, cheap but central
  ja: 安くて駅に近いホテルを探して
note_torn:
  en: two values pull apart
  ja: 両立しない二つの希望
try_command:
  en: $ git push --force
  ja: $ git push --force
note_command:
  en: a command, after "$ "
  ja: 「$ 」に続けてコマンド
how:
  en: How it works
  ja: しくみ
words:
  en: Your words
  ja: あなたの言葉
words_are:
  en: are read as one or more proposed actions.
  ja: 「何をするか」の提案として読み取ります。
gate:
  en: The Gate
  ja: ゲート
gate_does:
  en: weighs each one. How sure is it? How risky? Can it be undone? Is it sensitive? Did you ask for it?
  ja: 確かか、危なくないか、元に戻せるか、デリケートか、頼まれたことか。ひとつずつ見きわめます。
try_gap:
  en: Book a table for four on Friday
  ja: 金曜に4人で席を予約して
note_gap:
  en: one thing is missing
  ja: 足りないことだけ聞く
try_which:
  en: Text Ken that I'm running late
  ja: 健に「遅れる」と送って
note_which:
  en: you know two Kens
  ja: 「健」はふたりいる
try_wish:
  en: Never spend over $20 without asking
  ja: 旅行の予約は必ず確認して
note_wish:
  en: a standing wish
  ja: 今後のための取り決め
