question:
  en: "{field}: {a} has “{a_value}” and {b} has “{b_value}”. Which is it?"
  ja: "{field}：{a} は「{a_value}」、{b} は「{b_value}」です。どちらにしますか？"
consequence:
  en: "{name} changes {field} to “{value}”."
  ja: "{name} が{field}を「{value}」に合わせます。"
differ:
  one: The plans differ on one shared field.
  en: The plans differ on {n} shared fields.
  ja: 共有項目のうち {n} 件が食い違っています。
agree:
  en: The plans agree on everything that both share.
  ja: 二人とも共有している項目は、すべて一致しています。
nothing_shared:
  en: No field is shared by both plans, so nothing was compared.
  ja: 二人とも共有している項目がないため、何も比べていません。
agreed:
  en: Agreed
  ja: 一致
questions:
  en: Questions
  ja: 質問
settled:
  en: Settled
  ja: 決まったこと
why:
  en: Both plans share this field, and they say different things.
  ja: どちらの予定でも共有されている項目ですが、内容が違います。
malformed:
  en: not valid YAML or JSON, or a key is given twice
  ja: YAML・JSON として読めないか、同じキーが二度書かれています
want_fields:
  en: "expected fields (name: value)"
  ja: "「名前: 値」の並びが必要です"
no_such_field:
  en: “{name}” is marked as shared, but is not among the fields
  ja: 「{name}」は共有に指定されていますが、fields にありません
too_large:
  en: a plan may share up to 1,000 values of 16 KiB each
  ja: 共有できる値は 1,000 個まで、それぞれ 16 KiB までです
pair:
  en: "{field}: {value}"
  ja: "{field}：{value}"
