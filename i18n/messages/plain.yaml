welcome:
  en: Type a sentence and press Enter. Nothing is ever carried out. /help lists the commands, and /quit ends.
  ja: 文を入力して Enter を押してください。実行はしません。/help でコマンド一覧、/quit で終了します。
prompt:
  en: "Say something: "
  ja: 入力：
help:
  en: |-
    /why: the scores and rules behind the last answer, and what would change it
    /situation: what the assistant knows
    /specimens: list the specimens
    /open NAME [STEP]: play a specimen
    /forget: empty the memory and the thread
    /lang: switch to Japanese
    /quit: end
  ja: |-
    /why：直前の判定のスコアとルール、判定が変わる条件
    /situation：アシスタントが知っていること
    /specimens：見本の一覧
    /open 名前 [場面の番号]：見本を開く
    /forget：記憶と会話を消す
    /lang：英語に切り替える
    /quit：終了
action:
  en: "Action {n} of {count}: {title} Outcome: {outcome} ({rules})."
  ja: アクション {n}/{count}：{title} 判定：{outcome}（{rules}）
step:
  en: Step {n} of {steps}.
  ja: 場面 {n}（全 {steps} 場面）
no_specimen:
  en: There is no specimen named “{name}”. /specimens lists them.
  ja: 「{name}」という見本はありません。/specimens で一覧を表示できます。
consulting:
  en: Asking the configured model.
  ja: 設定されたモデルに問い合わせています。
