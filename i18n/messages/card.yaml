claim:
  en: "{source} says “{text}”. That is not your answer."
  ja: "{source}には「{text}」とありますが、あなたの返事ではありません。"
request:
  en: "Your request: “{words}”"
  ja: あなたの依頼：「{words}」
reason:
  en: "The agent says: “{words}”"
  ja: エージェントの説明：「{words}」
locked_request:
  en: These are your own words. Reply, or tell the agent, to change them.
  ja: あなた自身の言葉です。変えるには、返信するかエージェントに伝えてください。
constraint:
  en: "Must hold: {constraint}"
  ja: 守ること：{constraint}
limit:
  en: "{total} against a limit of {limit}"
  ja: "{total}（上限は{limit}）"
approver:
  en: Only {name} can approve this
  ja: 承認できるのは {name} だけです
domain:
  en: "Domain: {domain}; sensitivity {sensitivity}"
  ja: 「{domain}」に関すること（デリケートさ：{sensitivity}）
locked_fact:
  en: This is a finding, not a guess about you. Change the action to change it.
  ja: これは推測ではなく確認した事実です。変えるには操作そのものを直してください。
locked_claim:
  en: This records what was read. Only your own answer counts as approval.
  ja: 読み取った内容の記録です。承認になるのは、あなた自身の返事だけです。
locked_constraint:
  en: A constraint protects you, so an answer cannot switch it off.
  ja: あなたを守るための制約なので、ここでは外せません。
locked_limit:
  en: Limits come from the policy, not from this question.
  ja: 上限はポリシーで決まるため、ここでは変えられません。
locked_approver:
  en: An outside rule names the approver.
  ja: 承認者は外部の規則で決められています。
locked_domain:
  en: A domain's sensitivity comes from the policy, not from this question.
  ja: 分野のデリケートさはポリシーで決まるため、ここでは変えられません。
