misuse:
  en: "{problem}\nSee “{command} --help”."
  ja: "{problem}\n使い方は「{command} --help」で確認できます。"
too_few:
  en: "an argument is missing: {usage}"
  ja: 引数が足りません：{usage}
too_many:
  en: unexpected argument “{argument}”
  ja: 余分な引数「{argument}」があります
unknown_command:
  en: unknown command “{name}”; did you mean “{nearest}”?
  ja: 「{name}」というコマンドはありません。「{nearest}」のことですか？
unknown_flag:
  en: unknown flag {name}; did you mean {nearest}?
  ja: "{name} というフラグはありません。{nearest} のことですか？"
needs_value:
  en: "{name} needs a value"
  ja: "{name} には値が必要です"
bad_lang:
  en: "--lang: “{value}” is not a language here; use en or ja"
  ja: "--lang：「{value}」には対応していません。en か ja を指定してください"
zero_timeout:
  en: a timeout must be longer than zero
  ja: 制限時間は 0 より長くしてください
one_request:
  en: "give exactly one request: TEXT, --file or --command"
  ja: リクエストは TEXT・--file・--command のどれか一つで指定してください
bad_lines:
  one: "{n} line of the batch could not be judged"
  en: "{n} lines of the batch could not be judged"
  ja: バッチのうち {n} 行を判定できませんでした
directory_gone:
  en: the current directory has been deleted; cd to one that exists, or into it again if it was made anew
  ja: 現在のディレクトリは削除されています。存在するディレクトリに cd してください（作り直された場合は、入り直してください）
