log:
  en: List past decisions, report outcomes, replay a policy
  ja: 過去の判断の一覧・結果の報告・ポリシーの再判定
log_long:
  en: List the decisions in the journal, newest first. Secrets in them are masked.
  ja: ジャーナルにある判断を新しい順に一覧します。秘密の値は伏せてあります。
log_example:
  en: "gate log --outcome ask --since 24h\ngate log show 12\ngate log bad 12"
  ja: "gate log --outcome ask --since 24h\ngate log show 12\ngate log bad 12"
limit:
  en: at most `N` decisions; 0 for all (default 20, or all with --json)
  ja: 最大 `N` 件。0 ですべて（既定は 20 件、--json ではすべて）
since:
  en: "since a `TIME`: 24h, 7d or 2026-01-31"
  ja: この時点（`TIME`）以降：24h、7d、2026-01-31 など
session:
  en: in this `SESSION`
  ja: このセッション（`SESSION`）のもの
via:
  en: "that came in by `WAY`: ask, run, hook or mcp"
  ja: この経路（`WAY`）のもの：ask、run、hook、mcp
outcome:
  en: "with this `OUTCOME`: proceed, preview, ask or block"
  ja: この判定（`OUTCOME`）のもの：proceed、preview、ask、block
ending:
  en: with this `ENDING`, such as go_ahead, revised or declined
  ja: この結末（`ENDING`）のもの：go_ahead、revised、declined など
rule:
  en: decided by this `RULE`, such as R36, scope or trust
  ja: このルール（`RULE`）によるもの：R36、scope、trust など
domain:
  en: in this `DOMAIN`
  ja: この分野（`DOMAIN`）のもの
mark:
  en: "with this `MARK`: good or bad"
  ja: この評価（`MARK`）のもの：good か bad
search:
  en: whose command, text or target holds `WORDS`
  ja: コマンド・文・対象に `WORDS` を含むもの
show:
  en: Explain one decision (by default the last)
  ja: 判断を 1 件説明する（省略時は最新のもの）
good:
  en: Report that a decision turned out well
  ja: 判断の結果が良かったと報告する
bad:
  en: Report that it turned out badly, which lowers trust
  ja: 判断の結果が悪かったと報告する（信頼度が下がる）
stats:
  en: Show how often the Gate asks, and by which rule
  ja: 確認の頻度と、その理由になったルールを表示する
replay:
  en: Say which past decisions a policy would change
  ja: ポリシーを変えると過去のどの判断が変わるかを示す
replay_long:
  en: Judge the recorded actions again, by the layers in force and the file given with --policy. Each is judged with the context, time and memory that it first met. Nothing is changed.
  ja: 記録されたアクションを、現在有効な各層と --policy のファイルで判定し直します。状況・時刻・記憶は当時のものを使います。何も変更しません。
prune:
  en: Delete old decisions
  ja: 古い判断を削除する
prune_long:
  en: Delete old decisions. Corrections, trust, running totals and lasting agreements stay. Pruning into the last seven days asks you at a terminal.
  ja: 古い判断を削除します。訂正・信頼度・累計・恒久的な取り決めは残ります。直近 7 日間にかかる削除は、端末で本人に確認します。
older_than:
  en: an age or a date, as `TIME` (default 90d)
  ja: 経過時間か日付（`TIME`、既定は 90d）
erase:
  en: Erase everything that the Gate remembers
  ja: ゲートの記憶をすべて消去する
project:
  en: "in this `PROJECT`: a folder, or its name"
  ja: このプロジェクト（`PROJECT`：フォルダかその名前）のもの
