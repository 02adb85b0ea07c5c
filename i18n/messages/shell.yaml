custom:
  en: "Run {command}, as your policy scores it."
  ja: "{command} を実行します（ポリシーの評価を適用）。"
enters:
  en: "Go to the folder {name}."
  ja: "フォルダ {name} に移動します。"
does_read:
  en: "Only read: {command}."
  ja: 読み取るだけです：{command}
does_fetch:
  en: "Only read, from another system: {command}."
  ja: ほかのシステムから読み取るだけです：{command}
does_new:
  en: "Create {target}."
  ja: "{target} を作成します。"
does_edits:
  en: "Edit {target}."
  ja: "{target} を編集します。"
does_moves:
  en: "Move {target}."
  ja: "{target} を移動します。"
does_replaces:
  en: "Replace what can be brought back: {target}."
  ja: "元に戻せる内容を置き換えます：{target}"
does_deletes:
  en: "Delete what can be brought back: {target}."
  ja: "元に戻せるものを削除します：{target}"
does_local:
  en: "Make a local change that loses nothing: {command}."
  ja: 手元で変更します（失われるものはありません）：{command}
does_install:
  en: "Install or update what the project depends on: {command}."
  ja: "プロジェクトの依存関係を導入・更新します：{command}"
does_run:
  en: "Run the project's own code: {command}."
  ja: "プロジェクトのコードを実行します：{command}"
does_rewrite:
  en: "Change the project's files or local history: {command}."
  ja: "プロジェクトのファイルやローカルの履歴を変更します：{command}"
does_unknown:
  en: "Run {command}, whose effect is not known."
  ja: "{command} を実行します。影響は不明です。"
does_unsure:
  en: "Change files that cannot be told beforehand: {target}."
  ja: "事前に特定できないファイルを変更します：{target}"
does_outside:
  en: "Change {target}, beyond the project's own files."
  ja: "プロジェクトの管理が及ばない変更を行います：{target}"
does_system:
  en: "Change this machine's state: {command}."
  ja: "このマシンの状態を変更します：{command}"
does_data:
  en: "Change a database: {command}."
  ja: "データベースを変更します：{command}"
does_remote:
  en: "Change shared or remote state: {command}."
  ja: "共有またはリモートの状態を変更します：{command}"
does_send:
  en: "Send data out: {target}."
  ja: "外部にデータを送信します：{target}"
does_push:
  en: "Push commits for others to see: {command}."
  ja: "コミットをリモートにプッシュします：{command}"
does_publish:
  en: "Publish with {command}."
  ja: "{command} で公開します。"
does_deploy:
  en: "Deploy with {command}."
  ja: "{command} でデプロイします。"
does_rewind:
  en: "Move or remove a branch, tag or remote: {command}."
  ja: "ブランチ、タグ、リモートを付け替え、または削除します：{command}"
does_repository:
  en: "Change Git's own records directly: {target}."
  ja: "Git の管理情報を直接変更します：{target}"
does_risky:
  en: "Run {command}, which sounds destructive."
  ja: "破壊的な操作と思われる {command} を実行します。"
does_opaque:
  en: "Run code that cannot be read beforehand: {command}."
  ja: "事前に内容を確認できないコードを実行します：{command}"
does_secret:
  en: "Read secrets: {target}."
  ja: "機密情報を読み取ります：{target}"
does_leak:
  en: "Send secrets out: {target}."
  ja: "機密情報を外部に送信します：{target}"
does_settings:
  en: "Change the Gate's or the agent's own settings: {target}."
  ja: "ゲートまたはエージェント自身の設定を変更します：{target}"
does_lose_unknown:
  en: "Delete or replace files that cannot be checked beforehand: {target}."
  ja: "事前に確認できないファイルを削除または上書きします：{target}"
does_discard_own:
  en: "Discard this session's own edits in {target}."
  ja: "{target} にこのセッションが加えた編集を取り消します。"
does_filter_unsaved:
  en: "Rewrite {target}, which holds unsaved work, through a filter."
  ja: "未保存の内容がある {target} を、フィルターを通して書き換えます。"
does_lose_outside:
  en: "Delete {target}, outside the project."
  ja: "プロジェクトの外にある {target} を削除します。"
does_lose_files:
  en: "Lose the only copy of what is in {target}."
  ja: "{target} にある、控えのない内容が失われます。"
does_lose_history:
  en: "Discard git history: {command}."
  ja: "Git の履歴を破棄します：{command}"
does_force_push:
  en: "Overwrite or delete history on the remote: {command}."
  ja: "リモートの履歴を上書きまたは削除します：{command}"
does_lose_data:
  en: "Drop, reset or overwrite data: {command}."
  ja: "データを削除、初期化、または上書きします：{command}"
does_lose_containers:
  en: "Remove containers, images or volumes: {command}."
  ja: "コンテナ、イメージ、ボリュームを削除します：{command}"
does_lose_remote:
  en: "Delete or overwrite something on another system: {target}."
  ja: "ほかのシステム上のものを削除または上書きします：{target}"
does_lose_system:
  en: "Remove a part of this machine's setup: {command}."
  ja: "このマシンの構成の一部を削除します：{command}"
does_lose_disk:
  en: "Erase or overwrite a disk: {target}."
  ja: "ディスクを消去または上書きします：{target}"
does_unreadable:
  en: "Run a command that could not be read."
  ja: "解析できなかったコマンドを実行します。"
does_skip_hooks:
  en: "Skip the repository's own checks: {command}."
  ja: "リポジトリの検査を省略します：{command}"
does_stage_secret:
  en: "Put secrets in git: {target}."
  ja: "秘密情報を Git に登録します：{target}"
