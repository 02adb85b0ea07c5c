usage:
  en: Usage
  ja: 使い方
commands:
  en: Commands
  ja: コマンド
flags:
  en: Flags
  ja: フラグ
common_flags:
  en: Common flags
  ja: 共通のフラグ
examples:
  en: Examples
  ja: 例
root:
  en: stand between an AI and its actions
  ja: AI とその行動のあいだに立つゲート
root_long:
  en: gate stands between an AI and its actions. It scores each one on confidence, risk, reversibility and sensitivity, then proceeds, previews, asks or blocks. With no command it opens the playground.
  ja: gate は AI とその行動のあいだに立ちます。行動を確信度・リスク・戻しやすさ・デリケートさで評価し、進める・見せる・たずねる・止めるのどれかを選びます。コマンドを付けずに実行するとプレイグラウンドが開きます。
root_example:
  en: "gate \"I'm tired\"\ngate eval --command 'git reset --hard'\ngate run -- rm -r drafts"
  ja: "gate 今日は疲れたな\ngate eval --command 'git reset --hard'\ngate run -- rm -r drafts"
group_bench:
  en: Explore and show
  ja: 試す・見せる
group_judge:
  en: Judge and confirm
  ja: 判定する・確認する
group_memory:
  en: Policy and history
  ja: ポリシーと履歴
group_hosts:
  en: Agents
  ja: エージェント連携
group_plans:
  en: Plans
  ja: 計画
group_setup:
  en: Set-up
  ja: セットアップ
version:
  en: print the version
  ja: バージョンを表示する
lang:
  en: the language (else GATE_LANG, LC_ALL, LC_MESSAGES, LANG)
  ja: 表示する言語（省略時は GATE_LANG、LC_ALL、LC_MESSAGES、LANG の順）
policy:
  en: the service's policy `FILE`
  ja: サービスのポリシーを `FILE` から読む
intents:
  en: a `FILE` of your own intents, phrases and domains
  ja: 独自の意図・例文・分野を `FILE` から読む
timeout:
  en: how long to wait for an answer, such as 30s or 5m; running out is a no
  ja: 返事を待つ時間（30s、5m など）。時間切れは「いいえ」になる
help_flag:
  en: show this help
  ja: このヘルプを表示する
help:
  en: Show the help for a command
  ja: コマンドのヘルプを表示する
completion:
  en: Print the completion script for a shell
  ja: シェルの補完スクリプトを出力する
completion_example:
  en: gate completion bash > gate.bash
  ja: gate completion bash > gate.bash
schema:
  en: Print a JSON Schema, so that an editor completes the file
  ja: エディタの補完に使う JSON Schema を出力する
schema_example:
  en: gate schema policy > policy.schema.json
  ja: gate schema policy > policy.schema.json
man:
  en: Print the manual page
  ja: man ページを出力する
man_example:
  en: gate man > gate.1
  ja: gate man > gate.1
file:
  en: read a JSON or YAML request from `FILE` (- is standard input)
  ja: JSON か YAML のリクエストを `FILE` から読む（- は標準入力）
command:
  en: judge the shell command `CMD`
  ja: シェルコマンド `CMD` を判定する
json:
  en: print JSON
  ja: JSON で出力する
batch:
  en: read one JSON request a line, and write one result a line
  ja: 1 行に 1 件の JSON リクエストを読み、結果も 1 行ずつ出力する
eval:
  en: Judge a request and report; never asks, runs or records
  ja: リクエストを判定して結果を示す（質問・実行・記録はしない）
eval_long:
  en: Judge a sentence, a shell command or a list of scored actions, and report. Nothing is asked, run or recorded. The exit status is 0 whatever the verdict, and 2 for bad input.
  ja: 文・シェルコマンド・スコア付きのアクションを判定し、結果を示します。質問も実行も記録もしません。終了コードは判定にかかわらず 0、入力に誤りがあれば 2 です。
eval_example:
  en: "gate eval \"send Ken 5,000 yen\"\ngate eval --command 'git push --force' --json"
  ja: "gate eval 田中さんに5万円振り込んで\ngate eval --command 'git push --force' --json"
situation:
  en: "a `FILE` of what the assistant knows: people, events, bookings and usuals"
  ja: アシスタントが知っていること（人・予定・予約・いつもの）を `FILE` から読む
