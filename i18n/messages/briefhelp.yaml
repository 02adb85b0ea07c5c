brief:
  en: Show or change what you have told an agent to do and not to do
  ja: エージェントへの依頼と禁止の表示・変更
brief_long:
  en: "Show the brief of this project's latest session: what you have ordered and ruled out, each with your words. To lift a limit or add an order takes a yes typed at a terminal."
  ja: このプロジェクトの最新のセッションのブリーフ（頼んだことと禁止したこと）を、あなたの言葉と一緒に表示します。禁止の解除と依頼の追加には、端末での確認が必要です。
brief_example:
  en: "gate brief\ngate brief add \"don't touch the tests\"\ngate brief lift 2"
  ja: "gate brief\ngate brief add テストは触らないで\ngate brief lift 2"
session:
  en: the session, or the start of its name
  ja: セッション（名前の先頭だけでも可）
all:
  en: every session of the last week, in any project
  ja: すべてのプロジェクトの、直近 1 週間のセッション
add:
  en: Add an order or a limit, in your own words
  ja: 依頼や禁止を自分の言葉で追加する
reword:
  en: Put other words in place of an entry
  ja: 項目を言い直す
lift:
  en: Take an entry out
  ja: 項目を解除する
import:
  en: Offer the bans in this project's CLAUDE.md or AGENTS.md as agreements
  ja: CLAUDE.md や AGENTS.md の禁止事項を取り決めにする
import_yes:
  en: agree to all of them without being asked
  ja: 確認なしですべて取り決めにする
