before_unknown:
  en: "The Gate does not know what this does. A policy can give it scores."
  ja: "この操作の内容をゲートは知りません。ポリシーで評価を指定できます。"
before_unsure:
  en: "Which files this touches is known only when it runs."
  ja: "対象のファイルは実行するまでわかりません。"
before_outside:
  en: "Git cannot bring back what is outside the project."
  ja: "プロジェクトの外にあるものは Git で復元できません。"
before_system:
  en: "This reaches beyond the project, to other programs and users of this machine."
  ja: "プロジェクトの外、このマシンのほかのプログラムや利用者にも影響します。"
before_data:
  en: "Git cannot undo a change to a database."
  ja: "データベースへの変更は Git では元に戻せません。"
before_remote:
  en: "Others may depend on this."
  ja: "ほかの人が利用している可能性があります。"
before_send:
  en: "What is sent cannot be called back."
  ja: "送信した内容は取り消せません。"
before_push:
  en: "Others can fetch these commits at once."
  ja: "コミットはすぐにほかの人が取得できます。"
before_publish:
  en: "What is published can be copied at once."
  ja: "公開した内容はすぐに複製される可能性があります。"
before_deploy:
  en: "This changes a running service."
  ja: "稼働中のサービスが変わります。"
before_rewind:
  en: "Commits may be left with no name that leads to them. A new branch would keep them."
  ja: "どこからも参照されないコミットが残る可能性があります。先にブランチを作れば保持できます。"
before_repository:
  en: "A mistake here can lose commits or break the repository. A git command would check the change."
  ja: "誤るとコミットを失ったり、リポジトリが壊れたりします。git コマンドを使えば変更が検査されます。"
before_risky:
  en: "It may remove or overwrite something, and what is known only when it runs."
  ja: "何かを削除または上書きする可能性があり、対象は実行するまでわかりません。"
before_opaque:
  en: "Save the code to a file first, so that it can be read."
  ja: "先にコードをファイルに保存すれば、内容を確認できます。"
before_secret:
  en: "The output may hold passwords or keys, and the agent would see them."
  ja: "出力にパスワードや鍵が含まれ、エージェントに渡る可能性があります。"
before_leak:
  en: "Passwords or keys would leave this machine."
  ja: "パスワードや鍵がこのマシンの外に出ます。"
before_settings:
  en: "This changes what the agent may do unasked. Only you should decide that."
  ja: "エージェントが確認なしでできることが変わります。決められるのは本人だけです。"
before_lose_unknown:
  en: "What is there cannot be checked, so it may be the only copy."
  ja: "対象を確認できないため、控えのないものが含まれる可能性があります。"
before_lose_outside:
  en: "Git cannot bring back what is outside the project."
  ja: "プロジェクトの外にあるものは Git で復元できません。"
before_lose_files:
  en: "Commit or copy these files first to keep them."
  ja: "残すには、先にコミットするかコピーしてください。"
before_lose_history:
  en: "Commits or stashes that exist nowhere else would be gone."
  ja: "ほかに控えのないコミットやスタッシュが失われます。"
before_force_push:
  en: "Commits that only the remote has, perhaps by other people, would be lost."
  ja: "リモートにしかないコミット（ほかの人のものを含む）が失われます。"
before_lose_data:
  en: "Only a backup can bring the data back."
  ja: "データはバックアップからしか復元できません。"
before_lose_containers:
  en: "Data kept in them is lost with them."
  ja: "中に保存されているデータも一緒に失われます。"
before_lose_remote:
  en: "Nothing here can bring it back."
  ja: "手元からは復元できません。"
before_lose_system:
  en: "The present setup is not saved anywhere. Note it down first."
  ja: "現在の構成はどこにも保存されていません。先に控えを取ってください。"
before_lose_disk:
  en: "Everything on the device may be lost."
  ja: "デバイス上のすべてが失われる可能性があります。"
before_unreadable:
  en: "Nothing is known of what it would do."
  ja: "何が起こるかわかりません。"
before_skip_hooks:
  en: "What the hooks would refuse gets through."
  ja: "フックが拒否するはずの内容も通ってしまいます。"
before_stage_secret:
  en: "Once committed, they stay in the history for everyone who gets the repository."
  ja: "コミットすると履歴に残り、リポジトリを取得した全員が読めるようになります。"
