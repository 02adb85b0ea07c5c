name:
  en: Negotiation Gate
  ja: Negotiation Gate
language:
  en: English
  ja: 日本語
tab_playground:
  en: Playground
  ja: プレイグラウンド
too_small:
  en: Please make the window at least {size}. Ctrl+C quits.
  ja: ウィンドウを {size} 以上に広げてください。Ctrl+C で終了します。
key_quit:
  en: quit
  ja: 終了
key_next_tab:
  en: next tab
  ja: 次のタブ
key_help:
  en: help
  ja: ヘルプ
key_scroll:
  en: scroll
  ja: スクロール
key_close:
  en: close
  ja: 閉じる
help_everywhere:
  en: On every tab
  ja: どのタブでも
help_tabs:
  en: Next tab; also [ and ], F2 to F5, or Alt+1 to 4
  ja: 次のタブへ（[ と ]、F2〜F5、Alt+1〜4 でも移れます）
help_language:
  en: Switch between English and Japanese
  ja: 日本語と英語を切り替える
help_help:
  en: This page; also ? when you are not typing
  ja: このページ（入力中でなければ ? でも開きます）
help_quit:
  en: Quit; also q when you are not typing
  ja: 終了（入力中でなければ q でも終了します）
help_outcomes:
  en: What the Gate does with an action
  ja: ゲートの判定
outcome_proceed:
  en: It goes ahead, silently or with a notice.
  ja: そのまま実行します。知らせることもあります。
outcome_preview:
  en: Likely, but not sure. One word settles it.
  ja: 少し迷ったら、解釈を見せて確かめます。
outcome_ask:
  en: It waits, and shows a reading you can correct.
  ja: 理解した内容を見せて、返事や訂正を待ちます。
outcome_block:
  en: A limit allows only a suggestion.
  ja: 制限があるため、提案にとどめます。
help_levels:
  en: Levels of autonomy
  ja: 自律度の段階
autonomy_suggest:
  en: The AI offers, and you act.
  ja: AI は提案だけして、実行するのは本人です。
autonomy_confirm:
  en: It acts after a yes.
  ja: 「はい」をもらってから実行します。
autonomy_notify:
  en: It acts, and says so.
  ja: 実行して、そのことを知らせます。
autonomy_auto:
  en: It acts.
  ja: 黙って実行します。
help_terms:
  en: Five limits; the lowest binds
  ja: 五つの上限（いちばん低いものが効きます）
term_outside:
  en: Law, an organisation or a guardian.
  ja: 法律、組織、保護者が決める上限です。
term_service:
  en: The product that embeds the Gate.
  ja: ゲートを組み込んだ製品が決める上限です。
term_person:
  en: Your own Autonomy and Disclosure Dials.
  ja: 本人の自律ダイヤルと開示ダイヤルです。
term_trust:
  en: The outcomes you have seen in this domain.
  ja: この分野でのこれまでの結果で決まります。
term_gate:
  en: The rules R34 to R41 and G1 to G5.
  ja: ルール R34〜R41 と G1〜G5 で決まります。
help_scratch:
  en: The playground carries nothing out. What it remembers is scratch, and never reaches your journal.
  ja: プレイグラウンドは何も実行しません。ここでの記憶は一時的なもので、ジャーナルには残りません。
flag_theme:
  en: "the colours to suit the background: `dark|light|auto`"
  ja: 背景に合わせた配色（`dark|light|auto`）
flag_specimens:
  en: a `FOLDER` of your own specimens, reloaded when saved
  ja: 自作の見本を置く `FOLDER`（保存すると読み直します）
bad_theme:
  en: "--theme is dark, light or auto, not “{value}”"
  ja: "--theme には dark、light、auto のいずれかを指定してください（「{value}」は使えません）"
no_terminal:
  en: "the playground needs a terminal. To judge something without one, use: gate eval \"TEXT\""
  ja: プレイグラウンドには端末が必要です。端末なしで判定するには gate eval "テキスト" を使ってください
