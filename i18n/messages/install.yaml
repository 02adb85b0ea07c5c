not_json:
  en: "{place}: this is not valid JSON, so it is left as it is: {cause}"
  ja: "{place}：正しい JSON ではないため、変更していません：{cause}"
misshapen:
  en: "{path}: “{key}” is not of the type that {host} expects, so the file is left as it is"
  ja: "{path}：「{key}」の型が {host} の想定と違うため、変更していません"
changed_meanwhile:
  en: "{path} changed in the meantime, so nothing was written; run this again"
  ja: "{path} が途中で変更されたため、何も書き込んでいません。もう一度実行してください"
unwritable:
  en: "cannot write {path}: {cause}"
  ja: "{path} に書き込めません：{cause}"
ask_install:
  en: Make this change?
  ja: この変更を行いますか？
ask_approve:
  en: With --approve, Claude Code no longer asks you about any call that the Gate lets proceed. Make this change?
  ja: "--approve を付けると、ゲートが通した呼び出しについて Claude Code は確認しなくなります。この変更を行いますか？"
ask_uninstall:
  en: The Gate will no longer see this agent's calls. Make this change?
  ja: ゲートはこのエージェントの呼び出しを判定しなくなります。この変更を行いますか？
approve_needs_person:
  en: "--approve gives the agent more autonomy, so it needs your yes at a terminal; nothing was changed"
  ja: "--approve はエージェントの自律度を上げるため、端末での本人の承認が必要です。何も変更していません"
uninstall_needs_person:
  en: the hook cannot be removed from inside the agent; run this in a terminal of your own
  ja: エージェントの中からはフックを取り外せません。ご自身の端末で実行してください
already:
  en: The hook is already installed in {path}.
  ja: フックはすでに {path} に設定されています。
absent:
  en: The hook is not installed in {path}; nothing to do.
  ja: "{path} にフックは設定されていません。変更はありません。"
copied:
  en: This program is in a temporary place, so the hook runs a copy of it at {path}. Install again to update the copy.
  ja: このプログラムは一時的な場所にあるため、{path} にコピーし、フックからはそちらを実行します。コピーを更新するには、もう一度インストールしてください。
cannot_copy:
  en: "this program is in a temporary place, and cannot be copied to {path} for the hook: {cause}"
  ja: このプログラムは一時的な場所にありますが、フック用のコピーを {path} に作れません：{cause}
installed:
  en: Installed the hook in {path}.
  ja: "{path} にフックを設定しました。"
uninstalled:
  en: Removed the hook from {path}.
  ja: "{path} からフックを取り除きました。"
backed_up:
  en: "The file as it was: {path}"
  ja: 変更前のファイル：{path}
rules:
  en: "These permission rules can also hold in the Gate, as agreements:"
  ja: 次の権限ルールは、取り決めとしてゲートにも適用できます：
rule_stays:
  en: (not importable; Claude Code still applies it)
  ja: （取り込めません。Claude Code 側では引き続き有効です）
ask_rules:
  en: Import them?
  ja: 取り込みますか？
hint_rules:
  en: To import them, run this again with --import-rules.
  ja: 取り込むには、--import-rules を付けてもう一度実行してください。
imported:
  en: Added the agreements to {path}.
  ja: 取り決めを {path} に追加しました。
next:
  en: Next, restart {host} and keep “gate inbox” open beside it. “gate doctor” checks the whole path.
  ja: "{host} を再起動し、隣で「gate inbox」を開いておいてください。「gate doctor」で全体を点検できます。"
ask_skill:
  en: Add the calibrate skill, with which the agent holds its plan against your own words?
  ja: エージェントが計画をあなたの言葉と照らし合わせるための、calibrate スキルを追加しますか？
hint_skill:
  en: To add the calibrate skill, run this again with --skill.
  ja: calibrate スキルを追加するには、--skill を付けてもう一度実行してください。
skill_added:
  en: Added the skill as {path}.
  ja: スキルを {path} に追加しました。
skill_removed:
  en: Removed the skill {path}.
  ja: スキル {path} を取り除きました。
skill_differs:
  en: "{path} is not this version's skill, so it is left as it is."
  ja: "{path} はこのバージョンのスキルと内容が違うため、そのままにしています。"
hint_mcp:
  en: "To let the agent give its premises: {command}"
  ja: エージェントが前提を伝えられるようにするには：{command}
next_codex:
  en: "Next, restart {host} and trust the hook in /hooks. Keep “gate inbox” open beside it: with no inbox, a call that needs your yes is denied. “gate doctor” checks the whole path."
  ja: "{host} を再起動し、/hooks でフックを信頼してください。隣で「gate inbox」も開いておいてください。受信箱がないと、承認の必要な呼び出しは拒否されます。「gate doctor」で全体を点検できます。"
host_absent:
  en: not found
  ja: 見つかりません
host_found:
  en: found; run “gate install {name}”
  ja: 見つかりました。「gate install {name}」で設定できます
host_hooked:
  en: has the hook, in {path}
  ja: 設定済み（{path}）
no_host:
  en: "To install ahead of a host, name it: gate install claude, codex or gemini. Other agents use gate mcp or gate ask."
  ja: ホストより先に設定しておくには、gate install に claude・codex・gemini のいずれかを指定してください。ほかのエージェントでは gate mcp か gate ask を使います。
