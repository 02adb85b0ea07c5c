top_name:
  en: What reports call it. If absent, the file's name.
  ja: レポートでの呼び名。省くとファイル名です。
top_title:
  en: A title for its reader.
  ja: 読む人に向けた題名。
top_story:
  en: The scene, in a few sentences.
  ja: 場面の短い説明。
top_steps:
  en: Several requests in a row, sharing one memory.
  ja: 記憶を共有する、ひと続きのリクエスト。
step_input:
  en: What the person says. With no actions, the Gate reads it.
  ja: 本人の言葉。actions がなければゲートが読み取ります。
step_actions:
  en: The proposed actions, already scored.
  ja: 評価済みの、提案されたアクション。
step_context:
  en: The situation, as in a request.
  ja: 状況。リクエストと同じ書き方です。
step_policy:
  en: Settings laid over the policy under test.
  ja: テスト対象のポリシーに重ねる設定。
step_note:
  en: What has happened since the step before.
  ja: 前のステップのあとに起きたこと。
step_after:
  en: The time since the step before, such as 12m or 2h.
  ja: 前のステップからの経過時間。12m や 2h など。
step_repeat:
  en: How many times the step happens.
  ja: このステップを繰り返す回数。
step_earlier:
  en: What has already gone ahead unasked.
  ja: すでに確認なしで進んだ分。
step_answers:
  en: What the person replies, in order.
  ja: 本人の返事を順に。
step_expect:
  en: What should hold, before any answer.
  ja: 返事の前に成り立っているべきこと。
step_calibrate:
  en: A scene that holds a plan against the person's words.
  ja: 計画を本人の言葉と照らし合わせる場面。
step_align:
  en: A scene that compares two people's plans.
  ja: 二人の計画を比べる場面。
earlier_spent:
  en: The money spent.
  ja: 使った金額。
earlier_times:
  en: The number of times.
  ja: 回数。
answer_answer:
  en: The kind of answer.
  ja: 返事の種類。
answer_choice:
  en: Which card, side or alternative, counting from 1.
  ja: 何番目のカード・価値・解釈か。1 から数えます。
answer_text:
  en: The new words, for edit and reword.
  ja: edit と reword で使う新しい文面。
answer_standing:
  en: How long a yes lasts.
  ja: 承認が続く範囲。
answer_expect:
  en: What should hold after this answer.
  ja: この返事のあとに成り立っているべきこと。
expect_id:
  en: The action that is meant.
  ja: 対象のアクション。
expect_intent:
  en: The intent that is read.
  ja: 読み取られる intent。
expect_outcome:
  en: The verdict.
  ja: 判定。
expect_rules:
  en: Exactly the rules that fire.
  ja: 該当するルールのすべて。
expect_primitive:
  en: How the question is shown.
  ja: 質問の見せ方。
expect_trigger:
  en: What brings the question about.
  ja: 質問のきっかけ。
expect_ceiling:
  en: The Gate's own term of autonomy.
  ja: ゲート自身が認める自律度。
expect_effective:
  en: The lowest of the five terms.
  ja: 五つの項のうち最も低い自律度。
expect_bound_by:
  en: The terms at that minimum.
  ja: その最低値を決めている項。
expect_route:
  en: How much grounding the action needs.
  ja: 根拠をどこまで求めるか。
expect_adjustments:
  en: Exactly the adjustments that are made.
  ja: 行われる補正のすべて。
expect_status:
  en: Where the action stands.
  ja: アクションの状態。
calibrate_turns:
  en: What the person said, oldest first.
  ja: 本人の発言を古い順に。
calibrate_plan:
  en: The agent's plan, an item each.
  ja: エージェントの計画を一項目ずつ。
calibrate_decision:
  en: What the agent should do next.
  ja: エージェントが次にすべきこと。
calibrate_stakes:
  en: How hard the plan is to take back.
  ja: 計画の取り返しのつきにくさ。
calibrate_origins:
  en: Whether each item came from the person.
  ja: 各項目が本人に由来するかどうか。
calibrate_settled:
  en: No question is left open.
  ja: 未決の問いが残っていない。
calibrate_ordered:
  en: The person ordered the destructive step.
  ja: 破壊的な手順を本人が指示した。
calibrate_irritated:
  en: The person is openly angry.
  ja: 本人がはっきり怒っている。
calibrate_recommend:
  en: The agent should recommend one design and go on.
  ja: エージェントが一案を勧めて進めるべきである。
align_a:
  en: One person's plan.
  ja: 一人目の計画。
align_b:
  en: The other's plan.
  ja: 二人目の計画。
align_asks:
  en: The fields that should be asked about.
  ja: たずねるべき項目。
plan_name:
  en: Whose plan it is.
  ja: 誰の計画か。
plan_shared:
  en: The shared fields, or the names of those under fields.
  ja: 共有する項目。または fields のうち共有するものの名前。
plan_private:
  en: Fields that are never compared or shown.
  ja: 比較も表示もしない項目。
plan_fields:
  en: Fields that are shared only if marked or listed.
  ja: 印を付けるか名前を挙げたものだけ共有する項目。
step_situation:
  en: What the assistant knows, as in a situation file.
  ja: アシスタントが知っていること。状況ファイルと同じ形式です。
expect_missing:
  en: The required roles that have no value.
  ja: 値がまだない必須の項目。
