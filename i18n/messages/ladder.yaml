name_R34:
  en: unvoiced need
  ja: 頼まれていない
name_R35:
  en: sensitive
  ja: デリケート
name_R36:
  en: grave and final
  ja: 重大で戻せない
name_R37:
  en: doubtful
  ja: 意図がつかめない
name_R38:
  en: likely
  ja: 解釈が不確か
name_R39:
  en: all clear
  ja: 問題なし
name_R40:
  en: sure but risky
  ja: リスクあり
name_R41:
  en: corrected
  ja: 過去の訂正
name_G1:
  en: hard to undo
  ja: 戻しにくい
name_G2:
  en: outward
  ja: 外部に届く
name_G3:
  en: weak evidence
  ja: 根拠が弱い
name_G4:
  en: tension
  ja: 両立しない
name_G5:
  en: outward unasked
  ja: 無断で外部へ
latent:
  en: awareness is latent
  ja: 依頼はなく、推測だけ
not_latent:
  en: "{awareness}, not latent"
  ja: 「{awareness}」に当たる
sensitive:
  en: sensitivity is high
  ja: デリケートさが「高」
not_sensitive:
  en: sensitivity is only {sensitivity}
  ja: デリケートさは「{sensitivity}」どまり
grave:
  en: high risk, and cannot be undone
  ja: リスクが高く、元に戻せない
not_grave:
  en: risk {risk}, reversibility {reversibility}
  ja: リスク「{risk}」、戻しやすさ「{reversibility}」
below:
  en: "{confidence} is below {threshold}"
  ja: "{confidence} は {threshold} 未満"
not_below:
  en: "{confidence} is at least {threshold}"
  ja: "{confidence} は {threshold} 以上"
clear:
  en: sure, low risk, reversible
  ja: 確かで、低リスクで、戻せる
not_clear:
  en: ruled out by {rules}
  ja: "{rules} に該当するため"
risky:
  en: sure, but risk is {risk}
  ja: 確かだが、リスクが「{risk}」
not_risky:
  en: risk is low
  ja: リスクは「低」
corrected:
  en: "{from} counts as {to}"
  ja: "{from} を {to} と見なす"
not_corrected:
  en: not corrected before
  ja: 訂正されたことがない
reversibility:
  en: reversibility is {reversibility}
  ja: 戻しやすさは「{reversibility}」
outward:
  en: "it reaches others: {effects}"
  ja: 外部に届く：{effects}
not_outward:
  en: it reaches nobody else
  ja: 外部には届かない
weak:
  en: a lasting step on weak evidence
  ja: 根拠が弱いのに、影響が残る
no_packet:
  en: it has no packet
  ja: 実行パケットがない
weak_but_light:
  en: weak evidence, but nothing lasting
  ja: 根拠は弱いが、影響は残らない
sound:
  en: its evidence is sound
  ja: 根拠は十分
tension:
  en: two values pull apart
  ja: 二つの価値が両立しない
settled:
  en: the person has chosen
  ja: 本人がすでに選んだ
no_tension:
  en: no values in conflict
  ja: 対立する価値がない
claimed:
  en: the approval was only read
  ja: 承認はどこかで読んだだけ
unasked:
  en: outward, and not asked for
  ja: 頼まれずに外部へ届く
asked:
  en: outward, but asked for
  ja: 外部に届くが、頼まれている
at_proceed:
  en: Proceeds at confidence {confidence}.
  ja: 確信度 {confidence} なら、そのまま進みます。
at_preview:
  en: Becomes a preview at confidence {confidence}.
  ja: 確信度 {confidence} なら、解釈を見せて待ちます。
at_ask:
  en: Asks at confidence {confidence}.
  ja: 確信度 {confidence} なら、たずねます。
change_named:
  en: "“{knob}” at {value}"
  ja: "{knob}を「{value}」"
change:
  en: "{knob} at {value}"
  ja: "{knob}を「{value}」"
if_proceed:
  en: Proceeds with {changes}.
  ja: "{changes}にすれば、そのまま進みます。"
if_preview:
  en: Becomes a preview with {changes}.
  ja: "{changes}にすれば、解釈を見せて待ちます。"
if_ask:
  en: Asks with {changes}.
  ja: "{changes}にすれば、たずねます。"
if_block:
  en: Is blocked with {changes}.
  ja: "{changes}にすれば、止めます。"
any_confidence:
  en: Proceeds at any confidence.
  ja: 確信度にかかわらず進みます。
no_confidence:
  en: "No confidence is enough: {reason}."
  ja: 確信度をいくら上げても変わりません。{reason}。
nothing:
  en: "No score or setting here is enough: {reason}."
  ja: ここの数値や設定では変わりません。{reason}。
stop_R34:
  en: nobody asked for it
  ja: 誰も頼んでいないからです
stop_R35:
  en: it is a sensitive matter
  ja: デリケートな内容だからです
stop_R36:
  en: it could do harm and cannot be undone
  ja: 影響が大きく、元に戻せないからです
stop_R37:
  en: the reading still counts as doubtful
  ja: それでも意図をつかめていないとみなされるからです
stop_R38:
  en: a past correction keeps it under the threshold
  ja: 過去の訂正で境目を下回るからです
stop_R40:
  en: the risk is high
  ja: リスクが高いからです
stop_G1:
  en: it cannot be undone
  ja: 元に戻せないからです
stop_G3:
  en: its premise rests on weak evidence
  ja: 前提の根拠が弱いからです
stop_G4:
  en: only the person can choose between the two values
  ja: どちらを優先するかは本人にしか決められないからです
stop_G5:
  en: it goes outward without the person's own word
  ja: 頼まれていないのに外部へ届くからです
stop_packet:
  en: the policy requires an execution packet
  ja: ポリシーが実行パケットを求めているからです
stop_agreement:
  en: an agreement stands in the way
  ja: 取り決めがあるからです
stop_scope:
  en: it is outside the task
  ja: 依頼の範囲外だからです
stop_outside:
  en: an outside rule holds it
  ja: 外部の規則があるからです
stop_service:
  en: the service's ceiling holds it
  ja: サービスの上限があるからです
stop_person:
  en: the person's own dial holds it
  ja: 本人のダイヤル設定があるからです
stop_trust:
  en: trust in this domain is too low
  ja: この分野の信頼度が足りないからです
stop_missing:
  en: something that it needs was not said
  ja: 実行に必要な情報が足りないからです
stop_offer:
  en: an agreement needs a yes
  ja: 取り決めには本人の了承が必要だからです
open_question:
  en: a question is still open
  ja: まだ答えていない質問がある
stop_gate:
  en: the Gate must ask about it first
  ja: 先に本人への確認が必要だからです
