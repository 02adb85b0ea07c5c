check_policy:
  en: policy
  ja: ポリシー
check_journal:
  en: journal
  ja: ジャーナル
check_git:
  en: git
  ja: git
check_settings:
  en: settings
  ja: 設定
check_hook:
  en: hook
  ja: フック
check_inbox:
  en: inbox
  ja: 受信箱
policy_ok:
  en: Every layer loads.
  ja: すべての層を読み込めます。
mend_policy:
  en: Correct that line; “gate policy check” checks it. Until then every call is denied.
  ja: その行を直してください（「gate policy check」で確認できます）。直すまで、すべての呼び出しが拒否されます。
mend_ignored:
  en: “gate policy check” lists what is not applied.
  ja: 適用されていない設定は「gate policy check」で確認できます。
journal_ok:
  en: "{path} is sound and can be written."
  ja: "{path} は正常で、書き込めます。"
lost_key:
  en: The journal's key was lost or replaced. Each standing yes to a command asks once more, and counts and corrections start again.
  ja: ジャーナルの鍵が失われたか、置き換えられています。承認済みのコマンドはもう一度確認され、回数と訂正は数え直しになります。
mend_key:
  en: If you have a copy of the old key, put it back as {path}. Otherwise carry on, and this warning ends in a day.
  ja: 元の鍵のコピーがあれば {path} に戻してください。なければこのまま使えます。この警告は1日で消えます。
mend_journal:
  en: Until that is mended, only reading goes ahead. To give the journal up and start a new one, run gate log erase or move it aside.
  ja: 直るまでは読み取りだけが進みます。このジャーナルをあきらめて作り直すには、gate log erase を実行するか、別の場所へ移してください。
git_ok:
  en: It can say which files are saved.
  ja: どのファイルが保存済みかを調べられます。
no_git:
  en: git is not on the PATH, so no file is known to be saved, and more is asked.
  ja: PATH に git がないため、保存済みのファイルを見分けられず、確認が増えます。
mend_git:
  en: Install git.
  ja: git をインストールしてください。
settings_ok:
  en: The hook is set for every event in {path}.
  ja: "{path} で、すべてのイベントにフックが設定されています。"
not_installed:
  en: The hook is not installed.
  ja: フックが設定されていません。
missing_event:
  en: The hook is not set for {event}.
  ja: "{event} にフックが設定されていません。"
disabled:
  en: "{path} turns the hook off, by {setting}."
  ja: "{path} の {setting} により、フックが無効になっています。"
mend_disabled:
  en: Remove {setting} from that file.
  ja: そのファイルから {setting} を削除してください。
mend_settings:
  en: Correct that file, then run “gate doctor” again.
  ja: そのファイルを直してから、もう一度「gate doctor」を実行してください。
twice:
  en: The hook is installed twice, with different commands, so each call is judged twice.
  ja: 異なるコマンドでフックが二重に設定されているため、呼び出しが二度判定されます。
mend_twice:
  en: Remove one with “gate uninstall {name}”, with or without --project.
  ja: 「gate uninstall {name}」（必要なら --project 付き）で片方を取り除いてください。
narrow:
  en: The hook sees only the tools that match “{matcher}”.
  ja: フックが判定するのは「{matcher}」に一致するツールだけです。
short_timeout:
  en: "{host} gives up on the hook after {timeout}, before a question expires, and may then let the call go on."
  ja: 質問が時間切れになる前に {host} が {timeout} でフックを打ち切るため、呼び出しがそのまま実行されるおそれがあります。
fails_open:
  en: As the hook is set up, a call goes on if the hook cannot start or is killed.
  ja: 今の設定では、フックを起動できないときや強制終了されたときに、呼び出しがそのまま実行されます。
mend_install:
  en: Run “gate install {name}”.
  ja: 「gate install {name}」を実行してください。
hook_ok:
  en: It passes a harmless call and stops a forced push.
  ja: 無害な呼び出しは通し、強制プッシュは止めます。
no_program:
  en: "{program} is not there, or cannot be run."
  ja: "{program} が見つからないか、実行できません。"
other_program:
  en: The hook runs {program}, which is not this program, so it was not tried.
  ja: フックが実行する {program} はこのプログラムとは別のものなので、試していません。
hook_failed:
  en: "The hook did not answer: {cause}"
  ja: フックが応答しませんでした：{cause}
hook_stops:
  en: "The hook stops even “{command}”: {reason}"
  ja: フックが「{command}」まで止めています：{reason}
hook_passes:
  en: The hook lets “{command}” through.
  ja: フックが「{command}」を通してしまいます。
inbox_ok:
  en: An inbox is open.
  ja: 受信箱が開いています。
inbox_silent:
  en: An inbox is open but does not respond, so questions would wait unseen until they time out. It may be suspended.
  ja: 受信箱は開いていますが、応答がありません。一時停止中の可能性があります。このままでは、質問は表示されないまま時間切れになります。
mend_silent:
  en: Resume it with fg in its terminal, or end it and run gate inbox again.
  ja: その端末で fg を実行して再開するか、いったん終了して gate inbox を開き直してください。
no_inbox:
  en: None is open. Questions go to the host's own prompt, or are denied where there is none, as in Codex.
  ja: 開いていません。質問はホスト自身の確認に回り、Codex のように確認できない場合は拒否されます。
mend_inbox:
  en: Run “gate inbox” in another terminal.
  ja: 別の端末で「gate inbox」を実行してください。
mend_socket:
  en: Make {path} a folder of your own, on a file system that can hold a socket.
  ja: "{path} を、ソケットを置けるファイルシステム上の、自分専用のフォルダにしてください。"
of_host:
  en: "{host}: {found}"
  ja: "{host}：{found}"
managed_only:
  en: "{path} sets {setting}, so only an administrator's hooks run, and the Gate sees nothing."
  ja: "{path} で {setting} が有効なため、管理者のフックしか実行されず、ゲートには何も届きません。"
mend_managed:
  en: Ask the administrator to add the hook to the managed settings; “gate install” with --dry-run shows it.
  ja: 管理用の設定にフックを追加するよう、管理者に依頼してください。内容は「gate install」に --dry-run を付けると表示できます。
untrusted:
  en: The hook in {path} is not trusted yet, or is switched off, for {events}. Codex skips such a hook without a word.
  ja: "{path} のフックは、{events} についてまだ信頼されていないか、無効になっています。Codex はそのようなフックを何も言わずに飛ばします。"
mend_untrusted:
  en: Start Codex, type /hooks and trust it. Do so again whenever the hook changes.
  ja: Codex を起動し、/hooks と入力して信頼してください。フックを変更するたびに必要です。
untrusted_folder:
  en: "{dir} is not a trusted folder, and no hook runs in one that is not."
  ja: "{dir} は信頼済みのフォルダではありません。信頼していないフォルダでは、フックは実行されません。"
mend_folder:
  en: Trust the folder when Gemini CLI asks, or with /permissions.
  ja: Gemini CLI にたずねられたとき、または /permissions で、このフォルダを信頼してください。
mend_update:
  en: “gate doctor --update” brings the hook up to date.
  ja: 「gate doctor --update」でフックを最新の状態にできます。
ask_update:
  en: Bring the hook in {path} up to date?
  ja: "{path} のフックを最新の状態にしますか？"
