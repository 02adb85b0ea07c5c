at:
  en: "{file}:{line}: {problem}"
  ja: "{file}:{line}: {problem}"
at_field:
  en: "{file}:{line}: {field}: {problem}"
  ja: "{file}:{line}: {field}: {problem}"
in_file:
  en: "{file}: {problem}"
  ja: "{file}: {problem}"
unreadable:
  en: "cannot read {file}: {cause}"
  ja: "{file} を読めません：{cause}"
no_file:
  en: there is no such file
  ja: ファイルがありません
is_folder:
  en: it is a folder
  ja: フォルダです
no_permission:
  en: permission denied
  ja: 権限がありません
encoding:
  en: the text is not UTF-8, UTF-16 with a byte order mark, or Shift_JIS; save it as UTF-8
  ja: 文字コードが UTF-8・BOM 付き UTF-16・Shift_JIS のどれでもありません。UTF-8 で保存してください
empty:
  en: it is empty
  ja: 中身が空です
too_large:
  en: it is over the size limit of {limit}
  ja: サイズの上限 {limit} を超えています
too_deep:
  en: nesting is over the limit of {n} deep
  ja: 入れ子が上限の {n} 段を超えています
too_many_values:
  en: it holds more than the limit of {limit} values (in YAML, commas and colons in text count too)
  ja: 値の数が上限の {limit} 個を超えています（YAML では文中のカンマやコロンも数えます）
too_many_items:
  en: there are more than the limit of {limit} {key}
  ja: "{key} が上限の {limit} 件を超えています"
aliases:
  en: its aliases expand past the limit of {limit} values or 16 MiB
  ja: エイリアスを展開すると上限（{limit} 個の値、または 16 MiB）を超えます
syntax:
  en: "not valid {format}: {detail}"
  ja: "{format} として読めません：{detail}"
syntax_wide:
  en: "not valid YAML: this line has a full-width colon; use the ASCII one"
  ja: YAML として読めません：この行に全角のコロンがあります。半角に直してください
syntax_tab:
  en: "not valid YAML: this line is indented with a tab and others with spaces; use spaces"
  ja: YAML として読めません：この行はタブ、ほかの行はスペースで字下げされています。スペースにそろえてください
syntax_yen:
  en: a backslash before a digit is not valid inside double quotes; if it is a yen sign saved as Shift_JIS, write 500 JPY or save as UTF-8
  ja: 二重引用符の中では、数字の前にバックスラッシュを置けません。Shift_JIS で保存した円記号なら、「500円」と書くか UTF-8 で保存してください
trailing:
  en: a second document starts here; give one only
  ja: ここから二つ目の文書が始まっています。一つだけにしてください
duplicate:
  en: duplicate key “{key}”, first given on line {line}
  ja: キー「{key}」が重複しています（最初は {line} 行目）
unknown_field:
  en: unknown field “{name}”; did you mean “{nearest}”?
  ja: 「{name}」という項目はありません。「{nearest}」のことですか？
strange_field:
  en: "unknown field “{name}”; did you mean “{nearest}”? Valid: {valid}"
  ja: 「{name}」という項目はありません。「{nearest}」のことですか？ 使える項目：{valid}
unknown_value:
  en: "unknown value “{value}”; did you mean “{nearest}”? Valid: {valid}"
  ja: 「{value}」は使えません。「{nearest}」のことですか？ 使える値：{valid}
missing:
  en: “{name}” is required
  ja: 「{name}」は必須です
want_map:
  en: "expected fields (name: value), but found {found}"
  ja: "「名前: 値」の並びが必要ですが、{found}になっています"
want_list:
  en: expected a list, but found {found}
  ja: リストが必要ですが、{found}になっています
want_value:
  en: expected a single value, but found {found}
  ja: 値を一つ書く場所ですが、{found}になっています
found_map:
  en: fields
  ja: 項目の並び
found_list:
  en: a list
  ja: リスト
found_nothing:
  en: nothing
  ja: 空
found_value:
  en: “{value}”
  ja: 「{value}」
want_bool:
  en: “{value}” is neither true nor false
  ja: 「{value}」は true でも false でもありません
want_count:
  en: “{value}” is not a whole number of 0 or more
  ja: 「{value}」は 0 以上の整数ではありません
want_confidence:
  en: “{value}” is not a number from 0 to 1; write it as 0.72 or 72%
  ja: 「{value}」は 0〜1 の数ではありません。0.72 か 72% の形で書いてください
want_number:
  en: “{value}” is not a number, or is too large
  ja: 「{value}」は数値でないか、大きすぎます
negative:
  en: “{value}” is negative; an amount must be 0 or more
  ja: 「{value}」は負の値です。金額は 0 以上にしてください
ambiguous_comma:
  en: the comma in “{value}” is ambiguous; write decimals with a point, as in 1234.50
  ja: 「{value}」のカンマは桁区切りか小数点か判別できません。小数は 1234.50 のように書いてください
want_currency:
  en: “{value}” is not a currency code such as JPY or USD
  ja: 「{value}」は JPY や USD のような通貨コードではありません
want_duration:
  en: “{value}” is not a length of time such as 90s, 10m, 24h or 7d
  ja: 「{value}」は 90s・10m・24h・7d のような時間の長さではありません
newer:
  en: version {found} is newer than this gate reads ({known}); upgrade gate
  ja: バージョン {found} はこの gate（{known} まで対応）では読めません。gate を更新してください
strange_value:
  en: "unknown value “{value}”. Valid: {valid}"
  ja: 「{value}」は使えません。使える値：{valid}
