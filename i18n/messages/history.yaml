decision:
  en: Decision {id}
  ja: 判断 {id}
notified:
  en: notified
  ja: 通知のみ
ending_go_ahead:
  en: approved
  ja: 承認
ending_revised:
  en: revised
  ja: 訂正
ending_declined:
  en: declined
  ja: 見送り
ending_blocked:
  en: blocked
  ja: 停止
ending_nobody_to_ask:
  en: no one
  ja: 応答者なし
ending_timed_out:
  en: timed out
  ja: 時間切れ
ending_interrupted:
  en: cut off
  ja: 中断
unasked:
  en: It went ahead with no question.
  ja: 確認なしで進みました。
ended_go_ahead:
  en: It went ahead after a yes.
  ja: 「はい」の返事を受けて進みました。
ended_revised:
  en: The person changed it, and said yes to the change.
  ja: 本人が内容を直し、直したものを承認しました。
ended_declined:
  en: It was declined.
  ja: 本人が見送りました。
ended_blocked:
  en: It was blocked.
  ja: ゲートが止めました。
ended_nobody_to_ask:
  en: The Gate had nobody to ask, and gave no yes.
  ja: 確認できる相手がいなかったため、承認していません。
ended_timed_out:
  en: The question timed out.
  ja: 確認が時間切れになりました。
ended_interrupted:
  en: The question was interrupted.
  ja: 確認が中断されました。
request:
  en: request
  ja: 依頼
revised_to:
  en: revised
  ja: 訂正後
ended:
  en: ending
  ja: 結果
answers:
  en: answers
  ja: 返事
mark:
  en: outcome
  ja: 評価
when:
  en: when
  ja: 日時
where:
  en: where
  ja: 場所
marked_good:
  en: turned out well
  ja: よかった
marked_bad:
  en: turned out badly
  ja: よくなかった
answer_yes:
  en: "yes"
  ja: はい
answer_no:
  en: "no"
  ja: いいえ
answer_edit:
  en: corrected to “{words}”
  ja: 「{words}」に訂正
answer_swap:
  en: chose another reading
  ja: 別の解釈を選択
answer_reword:
  en: reworded a premise as “{words}”
  ja: 前提を「{words}」に変更
answer_reject:
  en: rejected a premise
  ja: 前提を「違う」と回答
answer_priority:
  en: chose a priority
  ja: 優先するものを選択
answer_timeout:
  en: no answer in time
  ja: 時間内に回答なし
answer_closed:
  en: the input closed
  ja: 返事のないまま終了
standing_session:
  en: for the session
  ja: このセッションの間
standing_always:
  en: for good
  ja: 今後ずっと
by:
  en: by {name}
  ja: 回答者：{name}
name_scope:
  en: scope
  ja: 範囲外
name_agreement:
  en: agreement
  ja: 取り決め
name_packet:
  en: packet
  ja: パケット
name_outside:
  en: outside
  ja: 外部
name_service:
  en: service
  ja: サービス
name_person:
  en: dial
  ja: ダイヤル
name_trust:
  en: trust
  ja: 信頼度
ground_r34:
  en: a need not voiced
  ja: 頼まれていない
ground_r35:
  en: a sensitive matter
  ja: デリケートな事柄
ground_r36:
  en: harmful and final
  ja: 高リスクで戻せない
ground_r37:
  en: a doubtful reading
  ja: 意図がつかめない
ground_r38:
  en: an unsure reading
  ja: 解釈が不確か
ground_r39:
  en: harmless
  ja: 無害
ground_r40:
  en: high risk
  ja: 高リスク
ground_r41:
  en: corrected before
  ja: 以前に訂正された
ground_g1:
  en: cannot be undone
  ja: 元に戻せない
ground_g2:
  en: goes outward
  ja: 外部に届く
ground_g3:
  en: weak evidence
  ja: 根拠が弱い
ground_g4:
  en: values pull apart
  ja: 両立しない希望
ground_g5:
  en: outward, unasked
  ja: 頼まれていない送信
ground_scope:
  en: past the task's end
  ja: タスクの範囲外
ground_agreement:
  en: an agreement
  ja: 取り決め
ground_packet:
  en: a missing packet
  ja: パケットがない
ground_outside:
  en: an outside rule
  ja: 外部のルール
ground_service:
  en: the service's ceiling
  ja: サービスの上限
ground_person:
  en: your dial
  ja: 自分のダイヤル
ground_trust:
  en: lowered trust
  ja: 信頼度の低下
rate:
  en: Asked about {asked} of the last {n} ({percent})
  ja: 直近 {n} 件のうち {asked} 件で確認（{percent}）
heard:
  en: "Heard {approved} yes, {revised} revised, {declined} no"
  ja: 回答：はい {approved}、訂正 {revised}、いいえ {declined}
yeses:
  en: "{percent} yes"
  ja: はい {percent}
streak:
  en: "{n} of {needed} good in a row"
  ja: 良い結果 {n}／{needed} 回連続
place_terminal:
  en: at the terminal
  ja: 端末で
place_inbox:
  en: in the inbox
  ja: 受信箱で
said:
  en: You said
  ja: 依頼
