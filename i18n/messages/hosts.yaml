hook:
  en: Answer an agent's hook (install sets this up)
  ja: エージェントのフックに応答する（install が設定します）
hook_long:
  en: Reads one hook event on standard input. It prints nothing for a call that may proceed, asks in the inbox when it must, and denies whatever it cannot judge. HOST is claude, codex or gemini.
  ja: フックイベントを標準入力から一つ読み取ります。進めてよい呼び出しには何も出力せず、必要なときは受信箱でたずね、判定できないものは拒否します。HOST は claude・codex・gemini のいずれかです。
approve:
  en: also answer the host's routine prompts for calls that proceed
  ja: 進めてよい呼び出しについて、ホスト側の確認にも代わりに答える
popup:
  en: with no inbox open, ask in a tmux popup
  ja: 受信箱が開いていなければ tmux のポップアップでたずねる
install:
  en: Put the Gate in front of an agent
  ja: エージェントの手前にゲートを置く
install_long:
  en: Shows the change to the host's settings, backs the file up and adds the hook. Everything else in the file stays as it is, and it is safe to repeat. For Claude Code it then offers to import your deny and ask rules, and to add the calibrate skill. HOST is claude, codex or gemini. With no HOST, it lists those on this machine.
  ja: ホストの設定への変更を表示し、バックアップを取ってからフックを追加します。ほかの設定はそのまま残り、何度実行しても安全です。Claude Code では続けて、deny・ask ルールの取り込みと calibrate スキルの追加を提案します。HOST は claude・codex・gemini のいずれかです。省略すると、このマシンにあるホストを一覧します。
install_example:
  en: "gate install\ngate install claude\ngate install codex --project --dry-run"
  ja: "gate install\ngate install claude\ngate install codex --project --dry-run"
import_rules:
  en: import the deny and ask rules as agreements
  ja: deny・ask ルールを取り決めとして取り込む
skill:
  en: add the calibrate skill
  ja: calibrate スキルを追加する
uninstall:
  en: Take the Gate's hook out again
  ja: ゲートのフックを取り外す
uninstall_long:
  en: Shows the change, backs the file up and removes the Gate's hook and its skill. Your policy and journal stay. HOST is claude, codex or gemini.
  ja: 変更を表示し、バックアップを取ってからゲートのフックとスキルを取り除きます。ポリシーとジャーナルは残ります。HOST は claude・codex・gemini のいずれかです。
project:
  en: change this project's settings, not your own
  ja: 自分の設定ではなく、このプロジェクトの設定を変更する
settings:
  en: use the settings file `F`
  ja: 設定ファイル `F` を使う
yes:
  en: make the change without asking
  ja: 確認せずに変更する
dry_run:
  en: only show the change
  ja: 変更を表示するだけにする
one_file:
  en: give either --project or --settings
  ja: "--project と --settings は同時に指定できません"
unknown_host:
  en: unknown host “{name}”; the hosts are claude, codex and gemini. Other agents use gate mcp or gate ask.
  ja: 「{name}」というホストはありません。対応しているのは claude・codex・gemini です。ほかのエージェントでは gate mcp か gate ask を使ってください。
inbox:
  en: Answer the questions of every agent, in one place
  ja: すべてのエージェントからの質問にまとめて答える
inbox_long:
  en: Keep this open beside your agents. Questions from the hook, the MCP server, and ask or run with no terminal wait here. One that is left unanswered expires as a no.
  ja: エージェントの隣で開いておきます。フック、MCP サーバー、端末のない ask・run からの質問がここに届きます。答えないままの質問は、時間切れで「いいえ」になります。
once:
  en: close when every question is settled
  ja: 質問がすべて片づいたら閉じる
silent:
  en: ring no bell and send no notification
  ja: ベルも通知も出さない
doctor:
  en: Check the path from agent to inbox, and say how to mend it
  ja: エージェントから受信箱までを点検し、直し方を示す
doctor_long:
  en: Checks the policy, the journal, git and the inbox, and for each host that has the hook, or only for HOST, its settings and the hook itself. It offers to bring an older install up to date. The status is 1 if something is broken.
  ja: ポリシー、ジャーナル、git、受信箱と、フックを設定した各ホスト（HOST を指定すればそのホストだけ）の設定とフック本体を点検します。設定が古ければ更新を提案します。問題があれば終了コードは 1 になります。
mcp:
  en: Serve the Gate to an agent over MCP
  ja: MCP でエージェントにゲートを提供する
mcp_long:
  en: An MCP server on standard input and output, with the tools propose_action, task_done and calibrate. Its questions wait in the inbox.
  ja: 標準入出力で動く MCP サーバーです。ツールは propose_action・task_done・calibrate で、質問は受信箱に届きます。
mcp_example:
  en: claude mcp add gate -- gate mcp
  ja: claude mcp add gate -- gate mcp
update:
  en: bring the hook up to date without asking, keeping its flags
  ja: フラグはそのままに、確認せずフックを最新の状態にする
update_json:
  en: give either --update or --json
  ja: "--update と --json は同時に指定できません"
not_for_host:
  en: "--approve, --import-rules and --skill are only for Claude Code, not for {host}"
  ja: "--approve・--import-rules・--skill は Claude Code 専用で、{host} には使えません"
