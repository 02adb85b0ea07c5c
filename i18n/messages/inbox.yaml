not_private:
  en: "{path} must be a folder that only you can enter"
  ja: "{path} は、本人だけが入れるフォルダである必要があります"
still_masked:
  en: "Your edit was not used, because *** only hides a secret. Put the value or a variable in its place, or say the change in words: {edit}"
  ja: "*** は秘密の値を伏せた印なので、この編集は使いませんでした。値か変数に置き換えるか、変更内容を言葉で伝えてください: {edit}"
other_version:
  en: the open inbox is another version of gate; close it and open it again
  ja: 開いている受信箱は別のバージョンの gate です。いったん閉じて開き直してください
needs_terminal:
  en: the inbox needs a terminal, since an answer is read only from one
  ja: 返事は端末からしか受け付けないため、受信箱には端末が必要です
already_open:
  en: an inbox is already open in another terminal, and every question goes there
  ja: 受信箱はすでに別の端末で開いています。質問はすべてそちらに届きます
cannot_open:
  en: "the inbox cannot be opened: {cause}"
  ja: 受信箱を開けません：{cause}
title:
  en: Inbox
  ja: 受信箱
count:
  en: "{n} waiting"
  ja: 返事待ち {n} 件
waiting:
  en: Waiting
  ja: 返事待ち
recent:
  en: Recently
  ja: 最近の動き
left:
  en: Found, and left for you
  ja: 気づいたが、手を付けていないこと
left_count:
  one: "{n} item"
  en: "{n} items"
  ja: "{n} 件"
no_news:
  en: Actions that go ahead with a notice are listed here, with your answers.
  ja: お知らせつきで進んだアクションと、あなたの返事がここに並びます。
empty:
  en: Nothing needs you.
  ja: いま、確認することはありません。
empty_why:
  en: Ordinary work goes straight through. A question will appear here.
  ja: ふだんの作業はそのまま進みます。質問があれば、ここに届きます。
empty_how:
  en: "To connect an agent: gate install claude"
  ja: エージェントをつなぐには：gate install claude
times:
  en: asked {age} ago, expires in {left}
  ja: "{age}前・あと {left}で時間切れ"
you_said:
  en: You said
  ja: あなたの依頼
judging:
  en: Judging it again…
  ja: もう一度判定しています…
seconds:
  en: "{n}s"
  ja: "{n} 秒"
minutes:
  en: "{n}m"
  ja: "{n} 分"
hours:
  en: "{n}h"
  ja: "{n} 時間"
fate_notified:
  en: went ahead
  ja: 実行
fate_approved:
  en: approved
  ja: 承認
fate_declined:
  en: declined
  ja: 見送り
fate_expired:
  en: expired
  ja: 時間切れ
fate_withdrawn:
  en: withdrawn
  ja: 取り下げ
was_expired:
  en: The question that was here has expired, which is a no.
  ja: 表示していた質問は時間切れになり、「いいえ」として扱われました。
was_withdrawn:
  en: "The question that was here is gone: its agent stopped waiting."
  ja: 表示していた質問は、エージェントが待つのをやめたため消えました。
notification:
  en: "Gate: a question from {project}"
  ja: Gate：{project} から質問が届きました
key_next:
  en: next question
  ja: 次の質問
key_feed:
  en: feed
  ja: 最近の動き
plain_open:
  en: The inbox is open, and questions will appear here. Ctrl+C closes it.
  ja: 受信箱を開きました。質問はここに届きます。Ctrl+C で閉じます。
plain_from:
  en: A question from {project}, asked {age} ago. It expires in {left}.
  ja: "{project} からの質問です（{age}前）。あと {left}で時間切れになります。"
plain_request:
  en: "You said: {request}"
  ja: あなたの依頼：{request}
plain_news:
  en: "{fate}, in {project}: {what}"
  ja: "{fate}（{project}）：{what}"
plain_left:
  en: "Found, and left for you: {what}"
  ja: 気づいたが、手を付けていないこと：{what}
plain_next:
  en: Press Enter for the next question.
  ja: Enter を押すと次の質問に進みます。
fate_sent_back:
  en: sent back
  ja: 差し戻し
