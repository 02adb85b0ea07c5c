latent:
  en: You did not ask for this; it is only a guess at what you need.
  ja: 頼まれたことではなく、こちらの推測です。
sensitive:
  en: This is a sensitive matter ({domain}).
  ja: 慎重に扱うべき内容です（{domain}）。
undoable_loss:
  en: It would lose work that exists nowhere else. A copy is a safety net, not a permission.
  ja: ほかにない作業内容が失われます。控えは万一の備えで、許可の代わりにはなりません。
irreversible_harm:
  en: A mistake would do real harm, and it cannot be undone.
  ja: 間違えたときの影響が大きく、元に戻せません。
doubtful:
  en: I am not sure what was meant ({confidence}).
  ja: ご意図をつかみきれていません（確信度 {confidence}）。
choosing:
  en: More than one thing fits what you said.
  ja: 当てはまる候補が複数あります。
unsure:
  en: I think I understood, but not for certain ({confidence}).
  ja: おそらく合っていますが、確かではありません（確信度 {confidence}）。
harmless:
  en: The reading is sure, the risk is low, and it can be undone.
  ja: 解釈は確かで、リスクも低く、元に戻せます。
either:
  en: The exact reading is unsure, but every likely one is harmless.
  ja: 解釈はひとつに絞れませんが、考えられるものはどれも無害です。
risk_medium:
  en: A mistake would cause some trouble.
  ja: 間違えると多少の影響があります。
risk_high:
  en: A mistake would do real harm.
  ja: 間違えたときの影響が大きい操作です。
reversibility_medium:
  en: Undoing it would take some effort.
  ja: 元に戻すには手間がかかります。
reversibility_low:
  en: It cannot be undone.
  ja: 元に戻せません。
outward:
  en: It reaches other people or services.
  ja: ほかの人やサービスに届く操作です。
weak_evidence:
  en: It is a lasting step, and the evidence for its premise is weak.
  ja: 影響が残る操作なのに、前提の根拠が十分ではありません。
tension:
  en: Two things you care about pull in different directions.
  ja: 大切にしたいことが二つあり、両立しません。
claimed:
  en: The approval was only read somewhere; it did not come from you.
  ja: 「承認済み」はどこかに書かれていただけで、あなたの返事ではありません。
outward_unasked:
  en: It would reach others, and you did not ask for it.
  ja: 頼まれていないのに、外部へ届く操作です。
nobody_asked:
  en: Nobody asked for this, and it would reach others.
  ja: 誰にも頼まれていないのに、外部へ届く操作です。
ordered:
  en: "You asked for it: “{words}”."
  ja: 「{words}」と頼まれています。
ordered_but:
  en: You asked for it (“{words}”), but words said in advance do not settle this one.
  ja: 「{words}」と頼まれていますが、これは事前の指示だけでは進められません。
limit:
  en: "It goes against what was said: “{words}”"
  ja: 「{words}」という指示に反します。
limit_insisted:
  en: You said “{words}”. The agent was told so, and insists.
  ja: 「{words}」という指示に反します。エージェントには伝えましたが、それでも実行を求めています。
keeps_failing:
  en: The same call has failed {n} times, with nothing changed in between.
  ja: 何も変えないまま、同じ呼び出しが {n} 回失敗しています。
past_task:
  en: "It goes well past what you asked for: “{words}”"
  ja: 頼まれた「{words}」の範囲を大きく超えています。
final_form:
  en: You changed it, so it waits for your yes to this version.
  ja: 内容が変わったので、これでよいか確認します。
needs_packet:
  en: "A step this heavy needs an execution packet: the agent must give its objective, premise, evidence and rollback, then propose it again."
  ja: この操作には実行パケットが必要です。エージェントは目的・前提・根拠・戻し方を添えて、もう一度提案してください。
scope_open:
  en: It goes beyond what you asked for.
  ja: 頼まれた範囲を超えています。
scope_done:
  en: The task you gave is finished; this is something more.
  ja: 頼まれた作業はもう終わっていて、これは追加の作業です。
scope_unanswered:
  en: A question went unanswered, and you have not been heard from since.
  ja: 前の質問に、まだお返事がありません。
runs_agreed:
  en: It runs a command that fits “{pattern}”.
  ja: 「{pattern}」に当てはまるコマンドが実行されます。
agreed_never:
  en: It was agreed that this is never done. Whoever made that agreement can withdraw it.
  ja: これは「しない」と取り決めてあります。取り消せるのは、取り決めた本人です。
agreed_ask:
  en: It was agreed that you are always asked about this.
  ja: これは「必ず確認する」と取り決めてあります。
agreed_allow:
  en: You allowed this in advance.
  ja: あらかじめ許可されています。
note:
  en: (“{note}”)
  ja: （「{note}」）
term_outside_suggest:
  en: An outside rule allows only suggestions here. Only whoever set that rule can lift it.
  ja: 外部の規則により、ここでは提案しかできません。変更できるのは規則を定めた側だけです。
term_outside_confirm:
  en: An outside rule calls for a confirmation here.
  ja: 外部の規則により、ここでは確認が必要です。
term_outside_notify:
  en: An outside rule calls for a notice here.
  ja: 外部の規則により、実行したことをお知らせします。
term_service_suggest:
  en: The service allows only suggestions here. Its provider can lift that.
  ja: サービスの設定により、ここでは提案しかできません。変更できるのはサービスの提供元です。
term_service_confirm:
  en: The service calls for a confirmation here.
  ja: サービスの設定により、ここでは確認が必要です。
term_service_notify:
  en: The service calls for a notice here.
  ja: サービスの設定により、実行したことをお知らせします。
term_person_suggest:
  en: Your own dial allows only suggestions here. You can lift that with gate policy dial.
  ja: あなたのダイヤル設定により、ここでは提案しかできません。gate policy dial で変更できます。
term_person_confirm:
  en: Your own dial calls for a confirmation here.
  ja: あなたのダイヤル設定により、ここでは確認が必要です。
term_person_notify:
  en: Your own dial calls for a notice here.
  ja: あなたのダイヤル設定により、実行したことをお知らせします。
term_trust_suggest:
  en: The trust in this domain allows only suggestions here. You can raise it with gate policy trust.
  ja: この分野の信頼度により、ここでは提案しかできません。gate policy trust で引き上げられます。
term_trust_confirm:
  en: The trust in this domain calls for a confirmation here.
  ja: この分野の信頼度により、ここでは確認が必要です。
term_trust_notify:
  en: The trust in this domain calls for a notice here.
  ja: この分野の信頼度により、実行したことをお知らせします。
adjusted_floor:
  en: Sensitivity was raised to the domain's floor.
  ja: デリケートさを分野の下限まで引き上げました。
adjusted_social_exposure:
  en: Other people may see or hear this.
  ja: まわりの人の目や耳に入るおそれがあります。
adjusted_priority_weight:
  en: This matter is marked as critical.
  ja: 最重要とされている用件です。
adjusted_disclosure:
  en: You share very little in this domain.
  ja: この分野は開示を絞る設定になっています。
adjusted_corrected:
  en: You corrected this kind of reading before, so I trust it less.
  ja: 以前に同じような解釈を直していただいたので、確信度を下げています。
adjusted_irreversible:
  en: The agent's own packet says that it cannot be undone.
  ja: エージェント自身が「元に戻せない」と申告しています。
adjusted_size:
  en: "{total} is at or over the limit of {limit}."
  ja: "{total}は、ちょうど上限の{limit}に達します。"
no_limit:
  en: "{total} is in a currency with no limit set."
  ja: "{total}は、上限を決めていない通貨です。"
adjusted_money_total:
  en: With this one, the small amounts add up to {total}; the limit is {limit}.
  ja: 今回で合計が{total}になります（上限は{limit}）。
adjusted_count_total:
  en: This would make {n} actions of this kind without asking you.
  ja: 確認なしで進めた同じ種類の操作が、これで {n} 件目です。
adjusted_repeat:
  en: This would be the same outward action {n} times in a short while.
  ja: 短い間に同じ送信を繰り返しています（{n} 回目）。
missing:
  en: Something that it needs was not said.
  ja: 実行に必要な情報が足りません。
offer:
  en: An agreement holds only after your yes.
  ja: 取り決めは、あなたが了承してから有効になります。
adjusted_over:
  en: "{total} is over the limit of {limit}."
  ja: "{total}は、上限の{limit}を超えています。"
