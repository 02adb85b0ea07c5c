card_whole:
  en: "This can be undone until {until}: a copy is kept first, and gate undo brings it back."
  ja: "{until} まで元に戻せます。実行前に控えを取るので、gate undo で復元できます。"
card_files:
  en: "A copy of these files is kept first; gate undo brings them back until {until}."
  ja: "これらのファイルは実行前に控えを取るので、{until} まで gate undo で復元できます。"
card_commits:
  en: The commits are noted first, so gate undo can point to them for as long as git has not pruned them.
  ja: 実行前にコミットの ID を記録します。Git が消去するまでは gate undo で探し出せます。
card_too_large:
  en: "Too large to keep a copy of, so it cannot be undone: {name}."
  ja: "大きすぎて控えを取れないため、元に戻せません：{name}"
card_unreadable:
  en: "Cannot be read to keep a copy, so it cannot be undone: {name}."
  ja: "読み取れず控えを取れないため、元に戻せません：{name}"
card_failed:
  en: "It cannot be undone, as no copy could be kept: {cause}"
  ja: "控えを取れなかったため、元に戻せません：{cause}"
card_data:
  en: gate undo cannot bring back what a database held.
  ja: データベースの内容は gate undo では戻せません。
card_remote:
  en: gate undo cannot bring back what is on another machine.
  ja: ほかのマシンにあるものは gate undo では戻せません。
card_other:
  en: gate undo can bring back only the files that were copied first, such as this project's unsaved work.
  ja: gate undo で戻せるのは、このプロジェクトの未保存の内容など、控えを取ったファイルだけです。
kept:
  en: "Checkpoint kept until {until}: gate undo {id}"
  ja: "{until} まで控えを保管します：gate undo {id}"
failed:
  en: "No checkpoint could be taken: {cause}"
  ja: "チェックポイントを作成できませんでした：{cause}"
busy:
  en: another process has been using the checkpoints for too long
  ja: ほかのプロセスがチェックポイントを使用したままです
no_room:
  en: the room for checkpoints (checkpoints.size in the policy) is used up
  ja: チェックポイントの容量（ポリシーの checkpoints.size）が足りません
restless:
  en: "{name} kept changing while it was copied"
  ja: "コピーしている間、{name} が変更され続けていました"
cannot_keep:
  en: "{name} is too large, or cannot be read"
  ja: "{name} が大きすぎるか、読み取れません"
no_such:
  en: "There is no checkpoint “{id}”; it may have expired. gate undo --list shows those that are kept."
  ja: "チェックポイント「{id}」はありません。保管期限を過ぎた可能性があります。gate undo --list で一覧を確認できます。"
newer:
  en: "Checkpoint {id} was made by a newer gate. Upgrade to use it."
  ja: "チェックポイント {id} は新しいバージョンの gate で作られています。gate を更新してください。"
damaged:
  en: "checkpoint {id} is damaged"
  ja: "チェックポイント {id} が壊れています"
not_replaced:
  en: "Nothing was restored, since what is there now could not be kept first: {cause}. gate undo --to DIR writes the files elsewhere."
  ja: "いまある内容の控えを取れなかったため、何も復元していません：{cause}。gate undo --to DIR で別の場所に書き出せます。"
not_restored:
  en: "{name} was not restored: {cause}"
  ja: "{name} を復元できませんでした：{cause}"
in_the_way:
  en: a folder, file or link is in the way; move it, or use gate undo --to DIR
  ja: 同じ場所に別のフォルダ・ファイル・リンクがあります。移動するか、gate undo --to DIR を使ってください
changed_meanwhile:
  en: it has just been changed, and is left as it is
  ja: たったいま変更されたため、そのままにしました
not_new:
  en: "{name} is already there. Name a new or empty folder."
  ja: "{name} はすでに存在します。新しいフォルダか空のフォルダを指定してください。"
help:
  en: Bring back files from a checkpoint
  ja: チェックポイントからファイルを復元する
help_long:
  en: >-
    Before a task's first change, and before any known loss, the Gate keeps a copy of the files that exist nowhere else.
    gate undo shows what would come back from this project's latest checkpoint, or from the one named, asks, and restores it.
    Whatever it replaces is kept first, and files made since then stay.
  ja: >-
    ゲートは、依頼の最初の変更の前と、何かが失われると分かっている操作の前に、ほかにないファイルの控えを取ります。gate undo
    は、このプロジェクトの最新のチェックポイント（ID を指定すればそれ）から戻るものを示し、確認のうえで復元します。置き換える内容は先に保管し、その後に作られたファイルはそのまま残します。
help_example:
  en: |-
    gate undo
    gate undo --list
    gate undo --only notes.txt
    gate undo --to recovered
  ja: |-
    gate undo
    gate undo --list
    gate undo --only notes.txt
    gate undo --to recovered
flag_list:
  en: list the checkpoints, with the request and call behind each
  ja: チェックポイントを、もとの依頼・操作とともに一覧する
flag_to:
  en: write the kept files into a new folder `DIR`, without asking
  ja: 保管したファイルを、確認なしで新しいフォルダ `DIR` に書き出す
flag_only:
  en: restore only this file or folder, `PATH`; may be repeated
  ja: このファイルまたはフォルダ `PATH` だけを復元する（複数指定可）
usage:
  en: "Use one of: gate undo [ID] [--only PATH], gate undo [ID] --to DIR, gate undo --list [--json]."
  ja: "gate undo [ID] [--only PATH]、gate undo [ID] --to DIR、gate undo --list [--json] のいずれかの形で指定してください。"
empty:
  en: There are no checkpoints yet.
  ja: チェックポイントはまだありません。
none_here:
  en: "There is no checkpoint of {name}. gate undo --list shows those of every project."
  ja: "{name} のチェックポイントはありません。gate undo --list ですべてのプロジェクトの一覧を確認できます。"
not_among:
  en: "Checkpoint {id} would bring nothing back at {name}."
  ja: "チェックポイント {id} には、{name} に戻すものがありません。"
title:
  en: "Checkpoint {id}, taken {at}, kept until {until}"
  ja: "チェックポイント {id}（{at} 作成、{until} まで保管）"
before:
  en: "Just before:"
  ja: "対象の操作:"
reason_task:
  en: before changes
  ja: 変更の前
reason_loss:
  en: before a loss
  ja: 削除・上書きの前
reason_restore:
  en: before a restore
  ja: 復元の前
files:
  one: "{n} file"
  en: "{n} files"
  ja: "{n} ファイル"
state_missing:
  en: deleted
  ja: 削除された
state_changed:
  en: changed
  ja: 変更された
state_mode:
  en: mode changed
  ja: 権限が変わった
state_unstaged:
  en: staged change
  ja: ステージの内容
state_blocked:
  en: in the way
  ja: 戻せない
more:
  en: "and {n} more"
  ja: "ほか {n} 件"
orphans:
  one: "Git still has a commit that nothing leads to any more. To get it back:"
  en: "Git still has {n} commits that nothing leads to any more. To get them back:"
  ja: "どこからもたどれなくなったコミットが {n} 件、Git に残っています。取り戻すには："
not_kept:
  en: "Not kept, being too large or unreadable ({n}): {name}"
  ja: "大きすぎる、または読み取れないため控えがないもの（{n} 件）：{name}"
no_git:
  en: Git cannot read the repository as it was, so committed and staged files are not listed.
  ja: 当時のリポジトリを Git で読み取れないため、コミット済み・ステージ済みのファイルは含まれていません。
nothing:
  en: Every file is as this checkpoint has it, so none needs restoring.
  ja: ファイルはすべてこのチェックポイントのとおりで、復元するものはありません。
ask:
  one: "Restore {n} file as it was at {at}."
  en: "Restore {n} files as they were at {at}."
  ja: "{n} 件のファイルを {at} の状態に戻します。"
why_missing:
  en: Only what has been deleted comes back; nothing is replaced.
  ja: 削除されたものを戻すだけで、何も置き換えません。
why_replaces:
  en: It replaces what is there now, which is kept in a checkpoint of its own first.
  ja: いまある内容を置き換えます。その内容は、先に別のチェックポイントに保管します。
needs_terminal:
  en: Nothing was restored, as that takes a yes at a terminal. gate undo --to DIR writes the files into a new folder without asking.
  ja: 復元には端末での確認が必要なため、何も変更していません。gate undo --to DIR なら、確認なしで新しいフォルダに書き出せます。
declined:
  en: Nothing was restored.
  ja: 何も復元していません。
restored:
  one: "Restored {n} file."
  en: "Restored {n} files."
  ja: "{n} 件のファイルを復元しました。"
replaced:
  en: "What was there is kept: gate undo {id}"
  ja: "置き換える前の内容も保管しています：gate undo {id}"
exported:
  one: "Wrote {n} file of checkpoint {id} into {name}."
  en: "Wrote {n} files of checkpoint {id} into {name}."
  ja: "チェックポイント {id} のファイル {n} 件を {name} に書き出しました。"
mark_hint:
  en: "If that call should not have gone ahead, tell the Gate: gate log bad {id}"
  ja: "その操作を進めるべきでなかった場合は、悪い結果として記録できます：gate log bad {id}"
offer_mark:
  en: Was the decision a bad outcome? Press b to mark it, and the Gate trusts such work one level less.
  ja: この判断は悪い結果でしたか？ b で記録すると、同じ分野の信頼度が 1 段階下がります。
marked:
  en: The decision is marked as a bad outcome.
  ja: この判断を悪い結果として記録しました。
working:
  en: Looking at the files…
  ja: ファイルを調べています…
would_return:
  en: What would come back
  ja: 復元できるもの
ticked:
  en: "{n} picked"
  ja: "{n} 件を選択中"
diff:
  en: What restoring changes
  ja: 復元による変更
no_diff:
  en: No lines to show. It is not text, is long, or has the same content.
  ja: 表示できる差分はありません（テキストでない、長い、または内容が同じ）。
label:
  en: undo
  ja: 復元
key_undo:
  en: undo
  ja: 元に戻す
key_restore:
  en: restore
  ja: 復元
key_tick:
  en: pick
  ja: 選択
key_all:
  en: all or none
  ja: 全選択・解除
key_bad:
  en: mark as bad
  ja: 悪い結果として記録
plain_hint:
  en: "To undo {what}: gate undo {id}"
  ja: "{what} を元に戻すには：gate undo {id}"
signal:
  en: can be undone from a copy
  ja: 控えから戻せる
earlier:
  en: gate undo --list shows earlier checkpoints.
  ja: これより前のチェックポイントは gate undo --list で確認できます。
