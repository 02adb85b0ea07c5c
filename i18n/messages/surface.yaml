state_waiting:
  en: Gate shut
  ja: 確認が必要です
state_preview:
  en: Gate ajar
  ja: 念のため確認
state_proceeding:
  en: Gate open
  ja: そのまま進めます
state_sent_back:
  en: Sent back to the agent
  ja: エージェントに差し戻します
why_sent_back:
  en: Why it goes back
  ja: 差し戻す理由
state_notify:
  en: Gate open, with a notice
  ja: 進めて、お知らせします
state_approved:
  en: Approved
  ja: 承認しました
state_declined:
  en: Declined
  ja: 見送りました
state_timed_out:
  en: Timed out
  ja: 時間切れです
state_blocked:
  en: "Blocked: a suggestion only"
  ja: 提案にとどめます
signal:
  en: Confidence Signal
  ja: 確信度シグナル
sure:
  en: "{percent} sure"
  ja: 確信度 {percent}
risk:
  en: "{level} risk"
  ja: リスク：{level}
undo_high:
  en: can be undone
  ja: 元に戻せる
undo_medium:
  en: hard to undo
  ja: 戻すには手間がかかる
undo_low:
  en: cannot be undone
  ja: 元に戻せない
target:
  en: on {target}
  ja: 対象：{target}
chosen:
  en: "For now, you put first: {value}"
  ja: 今回は「{value}」を優先
alternatives:
  en: Or did you mean
  ja: ほかの解釈
assumptions:
  en: Assuming
  ja: 前提
more_lines:
  en: "{n} more lines; {key} shows all"
  ja: ほか {n} 行（{key} で全文を表示）
below:
  en: "{n} more"
  ja: あと {n} 行
tag_edit:
  en: edit
  ja: 編集
tag_system:
  en: system
  ja: 変更不可
tag_rejected:
  en: rejected
  ja: 違う
why_ask:
  en: Why ask
  ja: たずねる理由
why_open:
  en: Why no question
  ja: たずねない理由
why_block:
  en: Why, and who can lift it
  ja: 止める理由と、解除できる人
why_asked:
  en: Why it asked
  ja: たずねた理由
no_packet:
  en: No premise or evidence came with this.
  ja: 目的や根拠の説明は添えられていません。
packet_objective:
  en: Objective
  ja: 目的
packet_assumption:
  en: Premise
  ja: 前提
packet_evidence:
  en: Evidence
  ja: 根拠
packet_scope:
  en: Scope
  ja: 範囲
packet_rollback:
  en: Rollback
  ja: 戻し方
packet_memory:
  en: Memory
  ja: 記憶
packet_missing:
  en: not given
  ja: 記載なし
packet_source:
  en: "{source} ({strength})"
  ja: "{source}（{strength}）"
packet_reframes:
  en: changes your identity or strategy
  ja: 立場や方針が変わる
packet_stale:
  en: rests on stale context
  ja: 古い情報にもとづく
ask_priority:
  en: Which comes first, for now?
  ja: 今回はどちらを優先しますか？
ask_hypothesis:
  en: Is this reading right?
  ja: この解釈で合っていますか？
ask_hypothesis_final:
  en: Is that right, and shall I?
  ja: この解釈で進めてよいですか？
ask_premise:
  en: "First: does the premise hold?"
  ja: まず、この前提は正しいですか？
ask_operation:
  en: Go ahead?
  ja: 進めてよいですか？
ask_deliberate:
  en: This is final. Go ahead?
  ja: 元に戻せませんが、進めてよいですか？
ask_approver:
  en: Does {name} approve?
  ja: "{name}さんの承認をお願いします。"
yes:
  en: "Yes"
  ja: はい
no:
  en: "No"
  ja: いいえ
in_full:
  en: "Type the whole word: yes."
  ja: y だけでは進めません。「はい」か yes と入力してください。
passphrase:
  en: "Passphrase of {name}:"
  ja: "{name} のパスフレーズ："
key_move:
  en: move
  ja: 移動
key_edit:
  en: edit
  ja: 編集
key_swap:
  en: use this reading
  ja: この解釈にする
key_reword:
  en: reword
  ja: 言い直す
key_reject:
  en: reject
  ja: 違う
key_why_fixed:
  en: why it is fixed
  ja: 変えられない理由
key_prefer:
  en: put first
  ja: 優先する
key_apply:
  en: judge again
  ja: 判定し直す
key_confirm:
  en: confirm
  ja: 確定
key_cancel:
  en: back
  ja: 戻る
plain_operation:
  en: "Exactly this would be done:"
  ja: 実行する内容：
plain_option:
  en: "{n}. {text} ({note})"
  ja: "{n}. {text}（{note}）"
plain_field:
  en: "{label}: {value}"
  ja: "{label}：{value}"
plain_edit:
  en: "What did you mean? (Enter keeps it) "
  ja: "正しくはどういう意味ですか？（Enter でそのまま） "
plain_edit_operation:
  en: "Type the whole new command (Enter keeps it): "
  ja: 新しいコマンドを全文入力してください（Enter でそのまま）：
plain_card:
  en: "Reword it, x to reject it, or Enter to keep it: "
  ja: 正しい内容を入力してください（x で「違う」、Enter でそのまま）：
why_notify:
  en: Why it tells you
  ja: お知らせする理由
too_long:
  en: Text over {n} KiB cannot be edited here.
  ja: "{n} KiB を超える文は、ここでは編集できません。"
yes_session:
  en: This session
  ja: このセッション中
yes_always:
  en: Always
  ja: 常に許可
back:
  en: Back
  ja: 戻る
ask_session:
  en: "Allow this for the rest of the session? {covers}"
  ja: "このセッションのあいだ許可しますか？ {covers}"
ask_always:
  en: "Allow this from now on? {covers}"
  ja: "今後はたずねずに進めてよいですか？ {covers}"
ask_unread:
  en: What would you like done?
  ja: 何をすればよいですか？
also:
  en: The same command also
  ja: 同じコマンドで起きること
hint_correct:
  en: yes, no, or say what is different
  ja: 「はい」「いいえ」か、違うところを入力
hint_reason:
  en: yes, no, or say what to do instead
  ja: 「はい」「いいえ」か、代わりの指示を入力
hint_deliberate:
  en: yes in full, no, or your own words
  ja: 進めるなら「はい」。違うところがあれば入力
hint_priority:
  en: 1, 2, or your own words
  ja: 1 か 2、またはご自分の言葉で
hint_unread:
  en: say what you meant, or no
  ja: してほしいことを入力
hint_standing:
  en: yes to allow it, no to go back
  ja: 許可するなら「はい」、戻るなら「いいえ」
pasted:
  en: A pasted yes does not count. Type it, then press Enter.
  ja: 貼り付けでは承認できません。入力してから Enter を押してください。
too_soon:
  en: That came too soon to be an answer; please answer again.
  ja: 表示の直後の入力は受け付けません。もう一度答えてください。
plain_stray:
  en: A yes that is pasted or typed ahead does not count. Type it, then press Enter.
  ja: 貼り付けや表示前の入力では承認できません。入力してから Enter を押してください。
choose_first:
  en: Choose 1 or 2 first.
  ja: 先に 1 か 2 を選んでください。
nothing_to_approve:
  en: There is nothing to say yes to yet. Say what you would like done.
  ja: まだ承認できる内容がありません。してほしいことを教えてください。
click_again:
  en: Click Yes again to go ahead.
  ja: もう一度「はい」をクリックすると進みます。
key_send:
  en: reply
  ja: 返事する
plain_pick:
  en: an item's number
  ja: 項目の番号
plain_separator:
  en: "; "
  ja: ／
tag_missing:
  en: not said yet
  ja: 未入力
tag_was:
  en: was {value}
  ja: 変更前 {value}
tag_said:
  en: you said
  ja: 発言どおり
tag_known:
  en: known
  ja: 登録情報
tag_assumed:
  en: assumed
  ja: 推測
plain_item:
  en: "- {text} ({note})"
  ja: ・{text}（{note}）
candidates:
  en: It could be
  ja: 候補
ask_offer:
  en: Shall I keep to that?
  ja: この取り決めでよいですか？
drop:
  en: Cancel
  ja: やめる
hint_pick:
  en: its number, or your own words
  ja: 番号か、ご自分の言葉で
hint_value:
  en: your answer
  ja: 答えを入力
value_first:
  en: There is nothing to say yes to yet. Answer the question first.
  ja: まだ承認できません。先に質問に答えてください。
