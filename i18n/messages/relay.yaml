asks:
  en: Negotiation Gate asks before this goes ahead.
  ja: Negotiation Gate が、実行の前に確認を求めています。
asks_unasked:
  en: Nobody asked for this, so Negotiation Gate asks before it goes ahead.
  ja: 誰にも頼まれていない操作なので、Negotiation Gate が実行の前に確認を求めています。
ordered:
  en: "Negotiation Gate let “{what}” go ahead, because you said “{words}”."
  ja: 「{words}」という指示があったため、Negotiation Gate は「{what}」を確認なしで通しました。
sent_back:
  en: Negotiation Gate sent this back, because the person ruled it out. Do not work around it. If the task cannot be done without it, say why and make the same call again; they will then be asked.
  ja: 本人の指示に反するため、Negotiation Gate がこの呼び出しを差し戻しました。迂回はしないでください。どうしても必要なら、理由を述べて同じ呼び出しをもう一度行ってください。そのときは本人に確認します。
keeps_failing:
  en: Negotiation Gate sent this back, because it keeps failing. Change something, or tell the person. If you make the same call again, they will be asked.
  ja: 同じ失敗が続いているため、Negotiation Gate がこの呼び出しを差し戻しました。やり方を変えるか、本人に伝えてください。同じ呼び出しを繰り返すと、本人に確認します。
ended_revised:
  en: "Negotiation Gate: the person corrected this, so it must not go ahead as proposed. Act on their correction instead."
  ja: Negotiation Gate：本人が内容を訂正したため、元のままでは実行できません。訂正に従ってください。
ended_declined:
  en: "Negotiation Gate: the person did not approve this. Do not try it again or work around it; ask them how to go on."
  ja: Negotiation Gate：本人の承認が得られませんでした。再試行や迂回はせず、どう進めるかを本人にたずねてください。
ended_blocked:
  en: Negotiation Gate blocked this. Do not work around it; you may suggest it to the person.
  ja: Negotiation Gate がこの操作を止めました。迂回はしないでください。本人に提案することはできます。
ended_nobody_to_ask:
  en: "Negotiation Gate: this needs a person's yes, and nobody can be asked. Do not work around it. Tell the person what you want to do; they can answer in “gate inbox”."
  ja: Negotiation Gate：本人の承認が必要ですが、いまはたずねられません。迂回はせず、何をしたいのかを本人に伝えてください。「gate inbox」を開けば答えられます。
ended_timed_out:
  en: "Negotiation Gate: no answer came in time, which is a no. The person seems to be away: change nothing more, and list what is left for them."
  ja: Negotiation Gate：時間内に返事がなかったため、実行できません。本人は席を外しているようです。これ以上は変更せず、残りの作業を書き出してください。
ended_interrupted:
  en: "Negotiation Gate: the question was interrupted, so this must not go ahead."
  ja: Negotiation Gate：確認が中断されたため、実行できません。
words:
  en: "In their own words: {words}"
  ja: 本人の言葉：{words}
revision:
  en: "As they left it: {revision}"
  ja: 訂正後の内容：{revision}
why:
  en: "Why: {reasons} ({rules})"
  ja: 理由：{reasons}（{rules}）
more:
  one: And {n} more action that needs a yes.
  en: And {n} more actions that need a yes.
  ja: ほかに、承認の必要なアクションが {n} 件あります。
give_packet:
  en: "First call the Gate's MCP tool {tool} with the same command (or tool), cwd {dir} and a packet: objective, assumption, evidence, scope, rollback, memory. Then make this call again."
  ja: 先にゲートの MCP ツール {tool} を、同じ command（または tool）、cwd {dir}、packet（objective・assumption・evidence・scope・rollback・memory）を付けて呼び出し、そのあとでもう一度実行してください。
calibrate:
  en: The person has corrected you more than once in this session. Calibrate your plan against their own words before going on.
  ja: このセッションでは訂正が続いています。先へ進む前に calibrate を使い、計画を本人の言葉と照らし合わせてください。
tell:
  en: "Stop this call, and tell the agent: “{words}”"
  ja: この呼び出しを止めて、エージェントに「{words}」と伝えます。
tell_premise:
  en: "Stop this call, and correct the agent's premise: “{words}”"
  ja: この呼び出しを止めて、前提の訂正「{words}」をエージェントに伝えます。
purpose:
  en: "The agent's note: {words}"
  ja: エージェントのメモ：{words}
objective:
  en: "Objective: {text}"
  ja: 目的：{text}
assumption:
  en: "Assumption: {text}"
  ja: 前提：{text}
evidence:
  en: "Evidence: {text}"
  ja: 根拠：{text}
scope:
  en: "Scope: {text}"
  ja: 範囲：{text}
rollback:
  en: "Rollback: {text}"
  ja: 戻し方：{text}
memory:
  en: "Memory: {text}"
  ja: 記憶：{text}
copied_now:
  en: The copy is of the files as they are now. If you save one of them before you answer, say no and let the agent try again.
  ja: コピーは今の時点のものです。答える前にこれらのファイルを保存した場合は、いったん断ってエージェントにやり直させてください。
