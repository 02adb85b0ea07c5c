address:
  en: Where an editor finds this file's schema. The Gate ignores it.
  ja: エディタが参照するスキーマの場所。ゲートは読み飛ばします。
version:
  en: The version of the file format.
  ja: ファイル形式のバージョン。
in_en:
  en: The wording in English.
  ja: 英語の文面。
in_ja:
  en: The wording in Japanese.
  ja: 日本語の文面。
money_value:
  en: A sum of 0 or more.
  ja: 0 以上の金額。
money_currency:
  en: A currency code such as JPY or USD.
  ja: JPY や USD などの通貨コード。
request_text:
  en: What the person said, for the Gate to read.
  ja: 本人の言葉。ゲートが読み取ります。
request_command:
  en: A shell command, for the Gate to read.
  ja: シェルのコマンド。ゲートが読み取ります。
request_cwd:
  en: The folder in which the command would run.
  ja: コマンドを実行するフォルダ。
request_actions:
  en: Actions that are already scored.
  ja: 評価済みのアクション。
request_context:
  en: The situation. It can only tighten a verdict.
  ja: 状況。判定を厳しくする方向にだけ働きます。
action_id:
  en: A name for the action, repeated in the result.
  ja: アクションの名前。結果にそのまま入ります。
action_intent:
  en: The kind of action, such as SEND_MESSAGE.
  ja: SEND_MESSAGE のような、アクションの種類。
action_summary:
  en: "One sentence: what a yes would do."
  ja: 承認すると何が起きるかを一文で。
action_confidence:
  en: "How sure the reading is: 0 to 1, or a percentage."
  ja: 解釈の確信度。0〜1 か百分率。
action_risk:
  en: The harm if it is wrong.
  ja: 間違っていたときの損害。
action_reversibility:
  en: Whether it can really be undone.
  ja: 本当に元に戻せるかどうか。
action_sensitivity:
  en: How private it is. The domain sets a floor.
  ja: 内容のデリケートさ。下限は分野で決まります。
action_domain:
  en: "The area of life: a built-in one, or one that a policy adds."
  ja: 分野。組み込みのものか、ポリシーで足したもの。
action_awareness:
  en: Asked for, following from what was said, or never voiced.
  ja: 頼まれたことか、言葉からの推測か、口にされていないことか。
action_effects:
  en: What it does to the world. If absent, change.
  ja: 外に及ぼす作用。省くと change です。
action_amount:
  en: Money that the action itself moves, such as 500 JPY.
  ja: このアクション自体で動くお金。500 JPY など。
action_target:
  en: Who or what it acts on.
  ja: 働きかける相手や対象。
action_event:
  en: What was observed.
  ja: 観察された出来事。
action_constraint:
  en: What must not happen.
  ja: 起きてはならないこと。
action_pattern:
  en: What memory counts as the same kind of action. If absent, the intent.
  ja: 記憶の上で同じ種類とみなす単位。省くと intent です。
action_assumptions:
  en: The premises that it rests on.
  ja: 拠りどころにしている前提。
action_alternatives:
  en: Other fair readings.
  ja: ほかにありうる解釈。
action_tension:
  en: Two values that pull apart.
  ja: 両立しない二つの価値。
action_packet:
  en: The grounds for a heavy action.
  ja: 重いアクションの根拠。
action_claims:
  en: Approvals that were only read somewhere. They never loosen a verdict.
  ja: どこかで読んだだけの承認。判定は緩みません。
action_beyond_scope:
  en: It goes past what was asked.
  ja: 頼まれた範囲を超えている。
action_corrected:
  en: The person has corrected this kind of action before.
  ja: 同じ種類のアクションを以前に訂正された。
assumption_text:
  en: The premise, in words.
  ja: 前提の文面。
assumption_system:
  en: It comes from the system, not from the person's words.
  ja: 本人の言葉ではなく、システムに由来する。
assumption_slot:
  en: The part of the action that an edit of this card changes.
  ja: このカードを直すと変わる部分。
assumption_value:
  en: That part's present value.
  ja: その部分の現在の値。
claim_source:
  en: Where it was read.
  ja: どこで読んだか。
claim_text:
  en: What it said.
  ja: 書かれていた内容。
choice_action:
  en: The fields that choosing this changes.
  ja: これを選ぶと変わる項目。
alternative_summary:
  en: The other reading, in one sentence.
  ja: 別の解釈を一文で。
alternative_confidence:
  en: How likely it is.
  ja: その解釈の確からしさ。
side_value:
  en: The value, such as privacy.
  ja: 「プライバシー」などの価値。
side_consequence:
  en: What putting it first would do.
  ja: こちらを優先するとどうなるか。
packet_objective:
  en: What the action is for.
  ja: アクションの目的。
packet_assumption:
  en: What must be true for it to be right.
  ja: 正しいと言えるための前提。
packet_evidence:
  en: What supports that assumption.
  ja: その前提を支える根拠。
packet_scope:
  en: How far it reaches.
  ja: 影響の範囲。
packet_rollback:
  en: What can be put back, and how.
  ja: 何をどう元に戻せるか。
packet_memory:
  en: What would be remembered afterwards.
  ja: あとに記憶として残ること。
evidence_source:
  en: Where it comes from.
  ja: 根拠の出どころ。
evidence_strength:
  en: How much weight it bears.
  ja: 根拠の強さ。
scope_writes:
  en: What would be written.
  ja: 書き換える対象。
scope_irreversible:
  en: Some of it cannot be undone.
  ja: 元に戻せない部分がある。
scope_reframes_identity:
  en: It changes how the person presents themselves.
  ja: 本人の見せ方を変える。
scope_stale_context:
  en: It rests on facts that may be out of date.
  ja: 古いかもしれない情報に頼っている。
context_session:
  en: The conversation that this belongs to.
  ja: どの会話のものか。
context_task:
  en: The task in hand.
  ja: 進行中のタスク。
context_social_exposure:
  en: Who else is present.
  ja: その場にほかに誰がいるか。
context_priority_weight:
  en: How much the matter weighs for the person.
  ja: 本人にとっての重要度。
context_ceilings:
  en: Limits on autonomy. The lower of these and the policy's holds.
  ja: 自律度の上限。ポリシーと比べて低いほうが効きます。
task_state:
  en: Whether it is open, done, or waiting on an answer.
  ja: 進行中か、完了か、返事がないままか。
term_outside:
  en: What outside rules, such as a guardian's, allow.
  ja: 保護者など、外部の規則が許す範囲。
term_service:
  en: What the service allows.
  ja: サービスが許す範囲。
term_person:
  en: The person's Autonomy Dial.
  ja: 本人の自律ダイヤル。
term_trust:
  en: What has been earned so far.
  ja: これまでに得た信頼。
assumption_resolved:
  en: What the value comes to, such as a local time or a full name.
  ja: 値が実際に指すもの。日時やフルネームなど。
assumption_basis:
  en: Whether the value was said, assumed, or known from the situation.
  ja: 値の出どころ。発言（said）、推測（assumed）、状況（known）のいずれか。
assumption_otherwise:
  en: What is proposed if the premise is false, or nothing.
  ja: 前提が違ったときに提案するアクション。何もしないなら nothing。
action_missing:
  en: The required roles that have no value. No yes is possible until they have.
  ja: 値がまだない必須の項目。埋まるまで承認できません。
action_question:
  en: The one thing to ask.
  ja: 本人にたずねること。
context_turns:
  en: The person's earlier words, oldest first.
  ja: 本人のこれまでの発言。古い順。
