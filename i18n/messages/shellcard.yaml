unsaved:
  one: "{n} file with unsaved changes: {name}. Commit or stash to keep them."
  en: "{n} files with unsaved changes: {name}. Commit or stash to keep them."
  ja: "未コミットの変更があるファイルが {n} 件あります：{name}。残すにはコミットかスタッシュをしてください。"
alone:
  one: "{n} file exists nowhere else: {name}"
  en: "{n} files exist nowhere else: {name}"
  ja: "{n} 件のファイルはほかに控えがありません：{name}"
some_alone:
  one: "{n} of these {total} files exists nowhere else: {name}"
  en: "{n} of these {total} files exist nowhere else: {name}"
  ja: "{total} 件のうち {n} 件のファイルはほかに控えがありません：{name}"
git_failed:
  one: "Git could not say whether {n} file is saved: {name}"
  en: "Git could not say whether {n} files are saved: {name}"
  ja: "{n} 件のファイルが保存済みかどうか Git で確認できませんでした：{name}"
repository:
  en: "{name} holds a repository, with any commits and stashes that were never pushed."
  ja: "{name} にはリポジトリがあり、未プッシュのコミットやスタッシュも含まれます。"
unlisted:
  en: "The contents of {name} could not be listed."
  ja: "{name} の中身を確認できませんでした。"
unlisted_archive:
  en: "The archive {name} could not be listed, and the folder holds files that exist nowhere else. Unpack it into a new folder."
  ja: "アーカイブ {name} の中身を確認できず、展開先には控えのないファイルがあります。新しいフォルダに展開すると安全です。"
outside:
  en: "{name} is outside the project, where git keeps no copy."
  ja: "{name} はプロジェクトの外にあり、Git に控えがありません。"
moved_away:
  en: "The only copy of {name} would move to where it is not looked after."
  ja: "控えのない {name} が、保護の及ばない場所に移動します。"
unresolved:
  en: "The value of {name} is not known until the command runs. Write it out to have it checked."
  ja: "{name} の値は実行するまでわかりません。値を直接書けば確認できます。"
unknown_dir:
  en: "The folder that {name} is in is not known until the command runs."
  ja: "{name} がどのフォルダにあるかは実行するまでわかりません。"
may_appear:
  en: "{name} is not there now, but an earlier part of the command could put something there."
  ja: "{name} は今は存在しませんが、コマンドの前の部分が何かを置く可能性があります。"
unknown_tree:
  en: "Which work tree this acts on is not known until the command runs."
  ja: "どの作業ツリーが対象かは実行するまでわかりません。"
other_tree:
  en: "{name} is not in this project's repository, so its unsaved work was not checked."
  ja: "{name} はこのプロジェクトのリポジトリではないため、未コミットの変更を確認していません。"
tree_changes:
  en: "An earlier part of the command changes which work is unsaved."
  ja: "コマンドの前の部分によって、未コミットの内容が変わります。"
no_status:
  en: "Git could not say which files have unsaved changes."
  ja: "未コミットの変更があるかどうか Git で確認できませんでした。"
secret_file:
  en: "{name} usually holds passwords or keys."
  ja: "{name} には通常、パスワードや鍵が含まれます。"
secret_match:
  en: "The search matches in {name}, which usually holds passwords or keys, and would print those lines."
  ja: "{name} に一致する行があり、そのまま表示されます。このファイルには通常、パスワードや鍵が含まれます。"
secret_environment:
  en: It prints environment variables with their values, which may include passwords or keys.
  ja: 環境変数を値ごと表示します。パスワードや鍵が含まれているおそれがあります。
secret_variable:
  en: "{name} looks like a password or a key."
  ja: "{name} はパスワードや鍵と思われます。"
settings:
  en: "{name} governs what the agent may do unasked."
  ja: "{name} は、エージェントが確認なしでできることを左右します。"
variable:
  en: "Setting {name} would make the Gate or the agent use other settings."
  ja: "{name} を設定すると、ゲートやエージェントが別の設定を使います。"
injects:
  en: "{name} loads other code into the programs that follow."
  ja: "{name} は、後続のプログラムに別のコードを読み込ませます。"
unknown:
  en: "The Gate does not know what {name} does here. A policy can give it scores."
  ja: "この {name} の動作をゲートは知りません。ポリシーで評価を指定できます。"
sounds:
  en: "The word “{name}” suggests more than ordinary work."
  ja: "「{name}」という語から、通常の作業を超える操作と思われます。"
foreign_script:
  en: "{name} is not one of the project's own scripts."
  ja: "{name} はこのプロジェクトのスクリプトではありません。"
unseen:
  en: "The code is made as the command runs. Save it to a file first, so that it can be read."
  ja: "コードは実行時に生成されます。先にファイルに保存すれば内容を確認できます。"
downloaded:
  en: "The code comes from the network and would run unread. Download it and read it first."
  ja: "ネットワークから取得したコードを未確認のまま実行します。先にダウンロードして内容を確認してください。"
unread_file:
  en: "The statements in {name} could not be read."
  ja: "{name} に書かれた文を読み取れませんでした。"
statement:
  en: "It runs the statement {name}."
  ja: "{name} を実行します。"
calls:
  en: "The code calls {name}."
  ja: "コードは {name} を呼び出します。"
in_script:
  en: "Found in {name}."
  ja: "{name} の中で見つかりました。"
elsewhere:
  en: "It runs on {name}, whose files cannot be checked from here."
  ja: "{name} 上で実行されるため、ファイルの状態をここからは確認できません。"
custom:
  en: "Your policy scores commands that match “{name}”."
  ja: "「{name}」に一致するコマンドは、ポリシーの評価に従います。"
syntax:
  en: "It is not valid shell syntax: {name}"
  ja: "シェルの構文として正しくありません：{name}"
fault:
  en: "The Gate failed while reading it: {name}"
  ja: "解析中にゲートで障害が発生しました：{name}"
too_complex:
  en: "It is too long, too deeply nested or touches too many files to be read in full. Split it up."
  ja: "長すぎる、入れ子が深すぎる、または対象が多すぎるため、最後まで解析できません。分割してください。"
secret_input:
  en: What is piped into it may hold passwords or keys.
  ja: パイプで渡される内容に、パスワードや鍵が含まれているおそれがあります。
settles:
  en: "After a yes, {name} goes ahead in this project, unless it sounds destructive."
  ja: "許可すると、このプロジェクトでは以後 {name} を確認なしで実行します（破壊的に見える場合を除く）。"
own_process:
  en: "This session started it."
  ja: "このセッションが起動したものです。"
local_database:
  en: "The database is on this machine: {name}"
  ja: "接続先はこのマシンのデータベースです：{name}"
shadow_database:
  en: "The tool empties {name} to use it as a scratch database."
  ja: "このツールは {name} を作業用に使うため、中身をすべて消去します。"
test_database:
  en: "Tests often empty the tables that they use, and these would use {name}, which is not known to be on this machine."
  ja: "テストは使用するテーブルを空にすることがあります。接続先の {name} は、このマシン上のものとは確認できません。"
skipped_hook:
  en: "The {name} hook would not run."
  ja: "{name} フックが実行されません。"
merged:
  en: "Another branch or a tag holds every commit."
  ja: "すべてのコミットは、ほかのブランチかタグに残ります。"
only_commits:
  one: "{n} commit is on no other branch: {name}"
  en: "{n} commits are on no other branch: {name}"
  ja: "ほかのブランチにないコミットが {n} 件あります：{name}"
stashes:
  one: "{n} stash would be gone: {name}"
  en: "{n} stashes would be gone: {name}"
  ja: "{n} 件のスタッシュが失われます：{name}"
push_to:
  en: "To the branch {name} on {remote}."
  ja: "プッシュ先は {remote} のブランチ {name} です。"
push_to_default:
  en: "To {name}, the default branch of {remote}."
  ja: "プッシュ先は {remote} のデフォルトブランチ {name} です。"
push_to_other:
  en: "To {name} on {remote}, which is not the default branch."
  ja: "プッシュ先は {remote} の {name} です（デフォルトブランチではありません）。"
push_more:
  en: "The commits that this command makes first go too."
  ja: "このコマンドが先に作るコミットも送られます。"
in_repository:
  en: "The repository is {name}."
  ja: "対象のリポジトリは {name} です。"
database:
  en: "The database is {name}."
  ja: "接続先のデータベースは {name} です。"
default_database:
  en: "No host is named, so the client uses its default: usually this machine."
  ja: "ホストの指定がないため、既定の接続先（通常はこのマシン）が使われます。"
no_database:
  en: "The address of the database is in none of the settings that the Gate reads."
  ja: "ゲートが読める設定には、接続先のデータベースが見つかりません。"
cluster:
  en: "The cluster is {name}."
  ja: "対象のクラスタは {name} です。"
namespace:
  en: "The namespace is {name}."
  ja: "名前空間は {name} です。"
aws_profile:
  en: "The AWS profile is {name}."
  ja: "AWS のプロファイルは {name} です。"
region:
  en: "The region is {name}."
  ja: "リージョンは {name} です。"
cloud_project:
  en: "The Google Cloud project is {name}."
  ja: "Google Cloud のプロジェクトは {name} です。"
subscription:
  en: "The Azure subscription is {name}."
  ja: "Azure のサブスクリプションは {name} です。"
tf_workspace:
  en: "The Terraform workspace is {name}."
  ja: "Terraform のワークスペースは {name} です。"
push_commits:
  one: "It sends {n} commit: {name}"
  en: "It sends {n} commits: {name}"
  ja: "{n} 件のコミットを送ります：{name}"
remote_commits:
  one: "As of the last fetch, the remote would lose {n} commit: {name}"
  en: "As of the last fetch, the remote would lose {n} commits: {name}"
  ja: "最後のフェッチの時点で、リモートから {n} 件のコミットが失われます：{name}"
