lacks:
  en: the {tool} call has no usable “{argument}”
  ja: "{tool} の呼び出しに、使える「{argument}」がありません"
does_read:
  en: Read with {tool}.
  ja: "{tool} で読み取ります。"
does_draft:
  en: Prepare a draft with {tool}.
  ja: "{tool} で下書きを用意します。"
does_work:
  en: Work with {tool}.
  ja: "{tool} で作業します。"
does_remember:
  en: Store something for later sessions with {tool}.
  ja: "{tool} で、今後のセッションのために記憶を残します。"
does_unknown:
  en: Call {tool}.
  ja: "{tool} を呼び出します。"
does_change:
  en: Create or change something with {tool}.
  ja: "{tool} で何かを作成または変更します。"
does_send:
  en: Send something to others with {tool}.
  ja: "{tool} でほかの人に送信します。"
does_publish:
  en: Publish or share with {tool}.
  ja: "{tool} で公開または共有します。"
does_deploy:
  en: Change what is running with {tool}.
  ja: "{tool} で稼働中の環境を変更します。"
does_disrupt:
  en: Stop, force or withdraw something with {tool}.
  ja: "{tool} で停止・強制・取り消しのいずれかを行います。"
does_hide:
  en: Run {tool}, whose effect cannot be read beforehand.
  ja: "{tool} を実行します。何が起きるかは事前に読み取れません。"
does_leak:
  en: Pass a secret through {tool}.
  ja: "{tool} で秘密の情報を受け渡します。"
does_pay:
  en: Move money with {tool}.
  ja: "{tool} で支払いや送金をします。"
does_destroy:
  en: Delete or reset something with {tool}.
  ja: "{tool} で削除または初期化します。"
sql_read:
  en: Read a database with {tool}.
  ja: "{tool} でデータベースを読み取ります。"
sql_change:
  en: Change a database with {tool}.
  ja: "{tool} でデータベースを変更します。"
card_unknown:
  en: The name of {name} does not say what it does
  ja: "{name} が何をするのかは、名前からはわかりません"
card_secret:
  en: This call of {name} handles a secret
  ja: "{name} のこの呼び出しは、秘密の情報を扱います"
