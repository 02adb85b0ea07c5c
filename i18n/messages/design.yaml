flag:
  en: a design's folder `DIR`, for its policy, intents, situation and specimens
  ja: デザインのフォルダ `DIR`（ポリシー・意図・状況・見本をまとめて指定）
flag_utterances:
  en: "a `FILE` of real utterances to compare policies on: text, or CSV"
  ja: ポリシーの比較に使う、実際の発話の `FILE`（テキストか CSV）
use_new:
  en: Start a design for your own product
  ja: 自分の製品のデザインを始める
use_new_long:
  en: "Writes a small working design, a pet-care assistant, into a new or empty folder: a policy, intents, a situation, specimens and a list of utterances. --lang chooses its language."
  ja: 新しい（または空の）フォルダに、そのまま動く小さなデザイン（ペットの世話のアシスタント）を書き出します。ポリシー・意図・状況・見本・発話の一覧が入っています。言語は --lang で選びます。
use_new_example:
  en: "gate new pets\ngate --design pets\ngate new care --blank"
  ja: "gate new pets --lang ja\ngate --design pets\ngate new care --blank --lang ja"
started:
  en: "Wrote a design to {dir}. Next:"
  ja: "{dir} にデザインを作りました。次は："
next_try:
  en: try it, teach it and tune it
  ja: 試して、教えて、調整する
next_demo:
  en: present its scenes
  ja: 場面を発表する
next_report:
  en: a storyboard to send round
  ja: 共有用のストーリーボード
none:
  en: "{dir} holds no design (policy.yaml, intents.yaml, situation.yaml or specimens/); gate new starts one"
  ja: "{dir} にデザイン（policy.yaml・intents.yaml・situation.yaml・specimens/）がありません。gate new で作れます"
not_empty:
  en: "{dir} already has files in it; name a new or empty folder"
  ja: "{dir} にはすでにファイルがあります。新しいフォルダか空のフォルダを指定してください"
needed:
  en: This needs a design. Start one with “gate new DIR”, and open it with “gate --design DIR”.
  ja: これにはデザインが必要です。「gate new DIR」で作り、「gate --design DIR」で開いてください。
bad_quotes:
  en: "{file}:{n}: a quotation mark is not closed where its cell ends"
  ja: "{file}:{n}：引用符（\"）がセルの終わりで閉じられていません"
name_taken:
  en: There is already an intent named {name}.
  ja: "{name} という意図はすでにあります。"
would_break:
  en: "{file} was left as it is: {cause}"
  ja: "{file} は変更していません：{cause}"
only_example:
  en: That is the only example of {name}. Give it another first, or delete it from {file}.
  ja: これは {name} のただ一つの例文です。先に別の例文を教えるか、{file} からこの意図を削除してください。
use_report:
  en: Print a storyboard of the scenes
  ja: 場面をストーリーボードにして出力する
use_report_long:
  en: "Prints one self-contained page: each scene's story, the words said, the question as the person would see it and the reason, and then the settings. It takes the specimens given, or those of --design, or else the built-in ones."
  ja: 場面ごとの物語・発話・本人に見える質問・その理由と、設定の一覧を、一枚で完結するページにして出力します。対象は、指定した見本、--design の見本、どちらもなければ組み込みの見本です。
use_report_example:
  en: "gate specimens report --design care > care.html\ngate specimens report --design care --format markdown --lang ja"
  ja: "gate specimens report --design care > care.html\ngate specimens report --design care --format markdown --lang en"
use_report_format:
  en: "the `FORMAT`: html or markdown"
  ja: 出力の形式 `FORMAT`：html、markdown
wrote:
  en: Saved in {file}.
  ja: "{file} に保存しました。"
untuned:
  en: No setting has been changed on screen.
  ja: 画面で変えた設定はありません。
flag_blank:
  en: leave the example out, to begin from nothing
  ja: 作例を入れず、白紙から始める
