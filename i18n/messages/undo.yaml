card_whole:
  en: "This can be undone until {until}: a copy is kept first, and gate undo brings it back."
  ja: "{until} まで元に戻せます。実行前に控えを取るので、gate undo で復元できます。"
card_files:
  en: "A copy of these files is kept first; gate undo brings them back until {until}. The rest cannot be undone that way."
  ja: "これらのファイルは実行前に控えを取るので、{until} まで gate undo で復元できます。それ以外は戻せません。"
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
  en: Beyond this project's unsaved files, gate undo cannot bring it back.
  ja: gate undo で戻せるのは、このプロジェクトの未保存のファイルだけです。
kept:
  en: "A checkpoint is kept until {until}. To go back: gate undo {id}"
  ja: "{until} までチェックポイントを保管します。元に戻すには：gate undo {id}"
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
