policy:
  en: "Show and change the policy: dials, agreements, trust"
  ja: ポリシー（ダイヤル・取り決め・信頼度）を表示・変更する
policy_long:
  en: Show each setting in force and the layer it came from, or change your own. Tightening works anywhere. Loosening asks you at a terminal, and exits with 4 if there is none.
  ja: 有効な設定とその出どころの層を表示したり、自分の設定を変更したりします。厳しくする変更はどこからでもできます。緩める変更は端末で本人に確認し、端末がなければ終了コード 4 で終わります。
policy_example:
  en: "gate policy\ngate policy dial finance confirm\ngate policy agree never --command 'terraform destroy*'"
  ja: "gate policy\ngate policy dial finance confirm\ngate policy agree never --command 'terraform destroy*'"
show:
  en: Show each value and the layer it came from
  ja: 各設定の値と、その出どころの層を表示する
check:
  en: Check policy files for mistakes
  ja: ポリシーファイルに誤りがないか調べる
check_long:
  en: Check the given files, or every layer that holds here, and report what would not be applied. The exit status is 2 if a file is broken.
  ja: 指定したファイル（省略時はここで有効なすべての層）を調べ、適用されない設定も報告します。壊れたファイルがあれば終了コードは 2 です。
dial:
  en: Set the Autonomy Dial or the Disclosure Dial
  ja: 自律ダイヤル・開示ダイヤルを設定する
dial_long:
  en: "Set a dial for everything, a domain or a pattern, or with no level show the dials.\nAutonomy: suggest, confirm, notify, auto. Disclosure: none, minimal, moderate, full."
  ja: "全体・分野・パターンごとにダイヤルを設定します。レベルを省くと現在の設定を表示します。\n自律度：suggest、confirm、notify、auto。開示：none、minimal、moderate、full。"
dial_example:
  en: "gate policy dial notify\ngate policy dial health minimal\ngate policy dial confirm --pattern 'BOOK_*'"
  ja: "gate policy dial notify\ngate policy dial health minimal\ngate policy dial confirm --pattern 'BOOK_*'"
domain:
  en: only this `DOMAIN`
  ja: この分野（`DOMAIN`）だけ
pattern:
  en: only this `PATTERN`; * matches anything
  ja: このパターン（`PATTERN`）だけ。* は任意の文字列
agree:
  en: List, make or withdraw agreements
  ja: 取り決めを一覧・追加・取り消しする
agree_long:
  en: Decide in advance that some actions are never done, always asked about, or allowed. With no arguments, list the agreements by number.
  ja: あるアクションを「決してしない（never）」「必ず確認する（ask）」「許可する（allow）」とあらかじめ決めます。引数がなければ、取り決めを番号付きで一覧します。
agree_example:
  en: "gate policy agree ask --effect purchase\ngate policy agree allow --from 12\ngate policy agree --withdraw 1"
  ja: "gate policy agree ask --effect purchase\ngate policy agree allow --from 12\ngate policy agree --withdraw 1"
effect:
  en: actions with this `EFFECT`; may be repeated
  ja: この作用（`EFFECT`）を持つアクション。複数指定できます
target:
  en: actions on this `TARGET`; * matches anything
  ja: この対象（`TARGET`）へのアクション。* は任意の文字列
command:
  en: shell commands like `CMD`; * matches anything
  ja: "`CMD` に一致するシェルコマンド。* は任意の文字列"
amount:
  en: allow up to this `SUM`, such as "3000 JPY"
  ja: この金額（`SUM`）まで許可する。例："3000 JPY"
session:
  en: only in this `SESSION`
  ja: このセッション（`SESSION`）の間だけ
note:
  en: your reason, as `TEXT`, shown when the agreement applies
  ja: 理由（`TEXT`）。取り決めが適用されたときに表示されます
from:
  en: the actions of decision `ID` in gate log
  ja: gate log にある判断 `ID` のアクション
withdraw:
  en: withdraw agreement number `N`
  ja: "`N` 番の取り決めを取り消す"
trust:
  en: Show or set the trust in a domain
  ja: 分野ごとの信頼度を表示・設定する
trust_long:
  en: Trust falls when you report a bad outcome with gate log bad. It rises only here, when you confirm it.
  ja: 信頼度は、gate log bad で悪い結果を報告すると下がります。上がるのは、ここで本人が確認したときだけです。
trust_example:
  en: "gate policy trust\ngate policy trust work auto"
  ja: "gate policy trust\ngate policy trust work auto"
forget:
  en: List or forget remembered corrections (R41)
  ja: 記憶している訂正（R41）を一覧・消去する
forget_long:
  en: A pattern that you corrected is read with less confidence until you have said yes to it several times running, or forget it here.
  ja: 訂正したパターンは、続けて何度か「はい」と答えるか、ここで消去するまで、確信度を下げて扱われます。
all:
  en: forget every correction
  ja: すべての訂正を消去する
passphrase:
  en: Hash an approver's passphrase for a policy file
  ja: 承認者のパスフレーズをハッシュにする
passphrase_long:
  en: Print the argon2id hash of a passphrase, to put under “approvers” in the outside rules.
  ja: パスフレーズの argon2id ハッシュを出力します。外部ルールの「approvers」に記入してください。
stdin:
  en: read the passphrase from standard input
  ja: パスフレーズを標準入力から読む
