next:
  en: next panel
  ja: 次のパネル
back:
  en: input
  ja: 入力へ
answer:
  en: answer
  ja: 答える
send:
  en: send
  ja: 送る
again:
  en: say it again
  ja: もう一度言う
try:
  en: try it
  ja: 試す
clear:
  en: clear
  ja: 消す
choose:
  en: choose
  ja: 選ぶ
turn:
  en: change
  ja: 変える
correct:
  en: correct it
  ja: 訂正する
abandon:
  en: stop waiting
  ja: 待つのをやめる
why:
  en: rules
  ja: ルール
knobs:
  en: what if
  ja: もしも
undo:
  en: undo
  ja: 戻す
reset:
  en: reset
  ja: リセット
specimens:
  en: specimens
  ja: 見本
next_step:
  en: next step
  ja: 次の場面
previous_step:
  en: step back
  ja: 前の場面
keep_scene:
  en: save scene
  ja: 見本に保存
keep_policy:
  en: save policy
  ja: ポリシー保存
keep_situation:
  en: save
  ja: 保存
forget:
  en: forget
  ja: 記憶を消す
group_input:
  en: Typing
  ja: 入力
long_enter:
  en: Send it and go to its question; again, to repeat it
  ja: 送って質問へ進む。もう一度押すと同じ依頼を繰り返す
long_choose:
  en: Choose among the proposed actions
  ja: 提案されたアクションを選ぶ
long_tab:
  en: Next panel; Shift+Tab goes back
  ja: 次のパネルへ（Shift+Tab で前へ）
long_back:
  en: Back to the input, then clear it
  ja: 入力欄へ戻る。入力欄では消去
long_specimens:
  en: Open a specimen
  ja: 見本を開く
long_step:
  en: Next or previous step of a specimen
  ja: 見本の次の場面、前の場面
long_forget:
  en: Forget the scratch memory
  ja: 記憶と会話を消す
group_question:
  en: Answering
  ja: 答える
long_reject:
  en: Reject the selected card
  ja: 選んだカードを「違う」とする
long_arrows:
  en: Move among the cards and buttons; Enter picks
  ja: カードやボタンを移動し、Enter で決める
group_bench:
  en: Tuning, outside the input
  ja: 調整する（入力欄の外で）
long_why:
  en: Every rule, and what would change the outcome
  ja: どのルールに当たったか、何を変えると判定が変わるか
long_knobs:
  en: "What if: scores, context, dials and thresholds"
  ja: もしも：スコア、場面、ダイヤル、しきい値を動かす
long_turn:
  en: Change the selected value
  ja: 選んだ値を変える
long_undo:
  en: Undo one change, or reset them all
  ja: ひとつ戻す、すべて戻す
long_keep_policy:
  en: "In What if or Situation: save it as a file"
  ja: 「もしも」の設定や「状況」をファイルに保存する
long_keep_scene:
  en: Save this scene as a specimen
  ja: いまの場面を見本として保存する
pull:
  en: try that change
  ja: その変更を試す
long_answer:
  en: "Send the reply line: yes, no, 1 or 2, or your own words"
  ja: 返事を送る（はい、いいえ、1 か 2、または自分の言葉）
long_expand:
  en: Show all of a long command
  ja: 長いコマンドの全文を見る
long_edit:
  en: Edit the reading or the command in place
  ja: 解釈やコマンドをその場で編集する
remove:
  en: remove
  ja: 削除
new_thread:
  en: new conversation
  ja: 新しい会話
long_situation:
  en: the situation, and the memory
  ja: 状況、記憶を開く
