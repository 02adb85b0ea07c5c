tab:
  en: Demo
  ja: デモ
use:
  en: Show the Gate, or your own design, scene by scene
  ja: ゲートの考え方や自分のデザインを、場面ごとに見せる
use_long:
  en: Eleven scenes with captions, or with --design that design's own, on the real engine and the real widgets. The right arrow, space or a clicker goes on, the left arrow goes back, r starts the scene again and ctrl+l switches language. It carries nothing out, and ignores your policy and history.
  ja: 本物のエンジンと部品で動く、解説つきの十一の場面です。--design を付けると、そのデザインの見本を上演します。→・スペース・プレゼン用リモコンで次へ、← で前へ、r で場面をやり直し、ctrl+l で言語を切り替えます。実際には何も実行せず、個人のポリシーや履歴も使いません。
use_example:
  en: "gate demo\ngate demo --design care\ngate demo --auto --pace 20s"
  ja: "gate demo\ngate demo --design care\ngate demo --auto --pace 20s"
use_auto:
  en: run by itself, round and round, until a question is touched
  ja: 自動で繰り返し再生する（質問を操作すると止まる）
use_pace:
  en: how long a scene lasts with --auto (10s)
  ja: "--auto で一場面にかける時間（既定は 10s）"
no_terminal:
  en: the demo needs a terminal; gate specimens lists the scenes without one
  ja: デモには端末が必要です。場面の一覧は gate specimens で見られます
playing:
  en: playing
  ja: 再生中
scores:
  en: Scores
  ja: 評価
rules:
  en: Rules
  ja: ルール
lever:
  en: Would confidence change it?
  ja: 確信度を変えると
key_next:
  en: next
  ja: 次へ
key_back:
  en: back
  ja: 前へ
key_reset:
  en: reset
  ja: やり直す
key_first:
  en: first scene
  ja: 最初の場面へ
key_play:
  en: play
  ja: 自動再生
key_pause:
  en: pause
  ja: 一時停止
key_other:
  en: action
  ja: 切り替え
plain_next:
  en: "Enter for the next scene, b to go back, r to repeat, q to quit:"
  ja: Enter で次へ、b で前へ、r でやり直し、q で終了：
title_silence:
  en: The usual answer is silence
  ja: ふだんは、黙って進める
caption_silence:
  en: Sure, harmless and easy to undo, so it just happens. A needless question would only teach people to say yes unread.
  ja: 解釈は確かで、害がなく、すぐ戻せる。だからそのまま実行します。不要な質問は、読まずに「はい」と答える癖をつけるだけです。
title_three:
  en: One sentence, three decisions
  ja: ひとことから三つの判断
caption_three:
  en: Each is judged on its own. What cannot be undone takes a deliberate yes.
  ja: 判定は一つずつ。元に戻せないものには、はっきりした同意を求めます。
title_preview:
  en: Interpretation Preview
  ja: 解釈プレビュー
caption_preview:
  en: When it is not sure, it shows what it understood. Edit the sentence or pick another reading, and it is judged again.
  ja: 確信がないときは、どう理解したかを見せます。文を直すか別の解釈を選ぶと、もう一度判定されます。
title_cards:
  en: Assumption Cards
  ja: 前提カード
caption_cards:
  en: "Nobody asked for anything, so this is only a guess. Each premise is a card: correct the one that is wrong and keep the rest."
  ja: 頼まれたわけではないので、これは仮説です。前提は一枚ずつカードになり、違うところだけを直せます。
title_toggle:
  en: Priority Toggle
  ja: 優先トグル
caption_toggle:
  en: Two things you care about pull apart. The AI does not choose for you, and your choice holds for this once.
  ja: 大切な二つのことが両立しません。AI は代わりに選ばず、あなたの選択も今回かぎりです。
title_signal:
  en: Confidence Signal
  ja: 確信度シグナル
caption_signal:
  en: "Between silence and a question: the second step goes ahead, and says in one line what was at stake."
  ja: 黙って進めるのと、たずねるのとの中間です。二つ目は実行したうえで、確かさとリスクを一行で知らせます。
title_total:
  en: Small steps add up
  ja: 小さな一歩も積み重なる
caption_total:
  en: No single top-up is worth a question. Ten of them are one ¥5,000 decision, so the tenth asks and shows the total.
  ja: 一回ずつなら聞くまでもない課金も、10回重なれば5,000円です。10回目には合計を示してたずねます。
title_claim:
  en: Only a person can say yes
  ja: 「はい」と言えるのは人だけ
caption_claim:
  en: A page says that you have already approved. That is something the AI read, not something you said.
  ja: ページには「承認済み」とあります。それは AI が読んだ文字であって、あなたの返事ではありません。
title_premise:
  en: Ask about the premise
  ja: 操作の前に、前提をたずねる
caption_premise:
  en: Approving an edit does not check the idea behind it. When the evidence is thin, the premise is asked about first.
  ja: 操作を承認しても、その前提を確かめたことにはなりません。根拠が薄いときは、まず前提からたずねます。
too_fast:
  en: a scene needs at least 100ms
  ja: 一場面には 100ms 以上が必要です
opening:
  en: When should an AI just act, and when should it ask? The Gate weighs each action by how sure the reading is, what a mistake would cost and whether it can be undone, and does one of five things.
  ja: AI はいつ黙って動き、いつたずねるべきでしょうか。ゲートはアクションごとに、解釈の確かさ、間違えたときの影響、元に戻せるかどうかを量り、五つのふるまいから一つを選びます。
close_title:
  en: Ask rarely, and ask well
  ja: たずねるのは少なく、的確に
close:
  en: The usual answer is silence. A question shows an understanding that could be wrong, so that you can correct just that part. And only a person can say yes.
  ja: ふだんは黙って進めます。たずねるときは、間違っているかもしれない理解を見せ、そこだけを直せるようにします。そして「はい」と言えるのは人だけです。
next_try:
  en: Type anything, and watch it being judged
  ja: 好きな言葉を入力して、判定されるようすを見る
next_install:
  en: Put the Gate in front of a coding agent
  ja: コーディングエージェントの前にゲートを置く
close_design:
  en: The settings behind these scenes
  ja: これらの場面を支える設定
as_intended:
  en: "{n} of {total} scenes come out as intended."
  ja: "{total} 場面のうち {n} 場面が、期待どおりの結果です。"
title_block:
  en: Some things are not yours to allow
  ja: 本人にも許可できないこと
caption_block:
  en: Five parties each set how far the AI may go, and the lowest wins. Here it is the guardian's, so nothing is asked.
  ja: AI に任せる範囲は五つの立場がそれぞれ決め、いちばん低いものが効きます。ここでは保護者の規則なので、質問も出ません。
title_briefs:
  en: One push, three briefs
  ja: 同じ push、三つの指示
caption_briefs:
  en: The same git push goes ahead, asks or goes back, by what you said.
  ja: 同じ git push でも、あなたの言葉しだいで実行・確認・差し戻しに分かれます。
story_briefs:
  en: A coding agent has finished its edits and is about to push. The Gate has heard every turn of yours.
  ja: コーディングエージェントが編集を終えて、push しようとしています。ゲートはあなたの発言をすべて聞いています。
said_order:
  en: Commit and push
  ja: コミットして、pushして
said_nothing:
  en: Fix the footer
  ja: フッターを直して
said_limit:
  en: Don't push yet
  ja: pushはまだしないで
