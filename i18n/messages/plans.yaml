calibrate:
  en: Hold a plan against the person's own words before work starts
  ja: 作業の前に、計画を本人の言葉と突き合わせる
calibrate_long:
  en: Read only the person's turns of a conversation, and say which items of a plan they ground, which are the agent's own, and whether to proceed, confirm one step, ask or stop. Nothing in the plan is run. The exit status is 0 whatever the decision, and 2 for bad input.
  ja: 会話から本人の発言だけを読み、計画のどの項目に根拠があり、どれがエージェント自身の思い込みかを示したうえで、進める・一手順だけ確認する・質問する・止まる、のどれかを判定します。計画の中のコマンドは実行しません。終了コードは判定にかかわらず 0、入力に誤りがあれば 2 です。
calibrate_example:
  en: "gate calibrate --transcript chat.jsonl --plan plan.txt\ngate calibrate --session --turns"
  ja: "gate calibrate --transcript chat.jsonl --plan plan.txt\ngate calibrate --session --turns"
transcript:
  en: the conversation's `FILE`; repeat it for an inherited session, oldest first
  ja: 会話記録の `FILE`。引き継いだセッションがあれば、古い順に繰り返して指定する
session:
  en: use this project's newest transcript from Claude Code, Codex or Gemini CLI, or with =`ID` that session's
  ja: このプロジェクトの最新の会話記録（Claude Code・Codex・Gemini CLI）を使う。=`ID` でセッションを指定できる
plan:
  en: "the plan's `FILE`: one item a line, commands in back-ticks"
  ja: 計画の `FILE`。1 行に 1 項目、コマンドはバッククォートで囲む
reconstruction:
  en: a `FILE` with a fresh subagent's account of the turns, whose quotations are checked
  ja: 新しいサブエージェントが発言から再構成した仕様の `FILE`（引用は照合される）
turns:
  en: print the person's own turns, and nothing else
  ja: 本人の発言だけを出力する
offline:
  en: do not ask the configured endpoint
  ja: 設定済みのエンドポイントに問い合わせない
need_transcript:
  en: give --transcript or --session
  ja: "--transcript か --session を指定してください"
need_plan:
  en: give --plan, or --turns to see the person's words
  ja: "--plan を指定してください（本人の発言だけを見るなら --turns）"
one_stdin:
  en: only one input can come from standard input
  ja: 標準入力から読めるのは一つだけです
took:
  en: using the transcript {path}
  ja: 会話記録 {path} を使います
align:
  en: Compare two people's plans on what both share
  ja: 二人の予定を、共有している項目だけ比べる
align_long:
  en: Compare two YAML plans on the fields that both mark as shared, and ask one question for each real mismatch. Different spellings of one time, date or amount are equal. A field that either keeps back is never shown, and nothing is recorded.
  ja: 二つの YAML の予定を、双方が共有にした項目だけで比べ、食い違い一つにつき一つ質問します。時刻・日付・金額は、書き方が違っても同じ値なら一致とみなします。どちらかが共有していない項目は表示せず、何も記録しません。
align_example:
  en: gate align aki.yaml ben.yaml
  ja: gate align aki.yaml ben.yaml
