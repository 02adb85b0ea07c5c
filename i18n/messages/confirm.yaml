heading:
  en: “{text}”
  ja: 「{text}」
not_found:
  en: "{name}: command not found"
  ja: "{name}：コマンドが見つかりません"
cannot_run:
  en: "cannot run {name}: {cause}"
  ja: "{name} を実行できません：{cause}"
ask:
  en: Judge, negotiate if needed, and answer by exit status
  ja: 判定し、必要なら本人にたずね、終了コードで答える
ask_long:
  en: "Judge a request for a script that acts itself, and ask the person if it needs their yes. The answer comes only from a terminal: this one, or an open gate inbox.\n\nExit status: 0 go ahead, 1 declined, 2 bad input, 3 blocked, 4 nobody to ask, 5 revised by the person (the revision is printed), 124 timed out, 130 interrupted."
  ja: "自分で実行するスクリプトのためにリクエストを判定し、必要なら本人にたずねます。返事はこの端末か、開いている gate inbox からしか受け取りません。\n\n終了コード：0 進めてよい、1 見送り、2 入力の誤り、3 停止、4 たずねる相手がいない、5 本人が内容を直した（直した内容を出力）、124 時間切れ、130 中断。"
ask_example:
  en: "gate ask \"Delete last year's backups?\" && echo approved\ngate ask --command 'git push' --assume 'the tests passed' --evidence 'strong: CI'"
  ja: "gate ask \"去年のバックアップを削除しますか？\" && echo approved\ngate ask --command 'git push' --assume 'テストは通っている' --evidence 'strong: CI'"
run:
  en: Judge a command, negotiate if needed, then run it
  ja: コマンドを判定し、必要なら本人にたずねてから実行する
run_long:
  en: "Judge a command, ask the person if it needs their yes, then run it with its input, output and signals untouched. Only the command that was last shown is run.\n\nExit status: the command's own; 125 the Gate failed, 126 not allowed to run, 127 not found, 130 interrupted."
  ja: "コマンドを判定し、必要なら本人にたずねてから、入出力やシグナルに手を加えずに実行します。実行するのは、最後に画面に出したコマンドだけです。\n\n終了コード：コマンド自身のもの。ただし 125 ゲートの障害、126 実行不許可、127 見つからない、130 中断。"
run_example:
  en: "gate run -- git status\ngate run --effect deploy --objective 'ship the fix' -- ./release.sh"
  ja: "gate run -- git status\ngate run --effect deploy --objective '修正を届ける' -- ./release.sh"
always:
  en: ask even if the rules would go ahead
  ja: ルール上は進めてよい場合でも必ずたずねる
session:
  en: the session's `NAME` (else GATE_SESSION, else this terminal)
  ja: セッションの名前 `NAME`（省略時は GATE_SESSION、なければこの端末）
objective:
  en: "`TEXT` saying what this is meant to solve"
  ja: 何を解決するためかを `TEXT` で示す
assume:
  en: "`TEXT` that must be true for it to make sense; repeatable"
  ja: 成り立っているはずの前提 `TEXT`（複数可）
evidence:
  en: "a `GROUND` for that, as “strong: the CI run” (strong, moderate, weak, anecdotal; else weak); repeatable"
  ja: "前提の根拠 `GROUND`。「strong: CI の結果」の形で書く（strong・moderate・weak・anecdotal、省略時は weak。複数可）"
rollback:
  en: "`TEXT` saying what can be put back"
  ja: 何を元に戻せるかを `TEXT` で示す
memory:
  en: "`TEXT` that it writes into future context"
  ja: 今後の文脈に残す内容 `TEXT`
writes:
  en: a `THING` that it changes; repeatable
  ja: 書き換える対象 `THING`（複数可）
irreversible:
  en: it cannot be undone
  ja: 元に戻せない操作だと申告する
effect:
  en: an `EFFECT` that an opaque script has, such as deploy or db_update
  ja: 中身の見えないスクリプトが持つ作用 `EFFECT`（deploy、db_update など）
packet:
  en: read the execution packet from `FILE`
  ja: 実行パケットを `FILE` から読む
