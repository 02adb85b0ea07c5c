save:
  en: Save
  ja: 保存
cancel:
  en: Cancel
  ja: やめる
key_next:
  en: next
  ja: 次へ
required:
  en: “{name}” needs an answer.
  ja: 「{name}」を入力してください。
filter:
  en: type to search, or ← → to choose
  ja: 入力して検索、または ← → で選択
no_match:
  en: Nothing matches.
  ja: 該当するものがありません。
key_save:
  en: save
  ja: 保存
key_cancel:
  en: cancel
  ja: やめる
