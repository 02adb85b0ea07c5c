agreements:
  en: Agreements
  ja: 取り決め
dials:
  en: Dials
  ja: ダイヤル
limits:
  en: Limits
  ja: 上限
domains:
  en: Domains
  ja: 分野
agree_never:
  en: never done
  ja: しない
agree_ask:
  en: always asked about
  ja: 必ずたずねる
agree_allow:
  en: allowed in advance
  ja: あらかじめ許可
over:
  en: "{value}, above {amount}"
  ja: "{amount} を超えるものは、{value}"
noted:
  en: "{value} ({note})"
  ja: "{value}（{note}）"
approver:
  en: "{value}; only {name} can say yes"
  ja: "{value}。承認できるのは {name} だけ"
level_suggest:
  en: only suggests
  ja: 提案だけする
level_confirm:
  en: asks first
  ja: 先にたずねる
level_notify:
  en: acts, and says so
  ja: 実行して知らせる
level_auto:
  en: acts by itself
  ja: 黙って実行する
by_outside:
  en: an outside rule
  ja: 外部の規則
by_service:
  en: the service's setting
  ja: サービスの設定
by_person:
  en: the person's dial
  ja: 本人のダイヤル
by_trust:
  en: trust so far
  ja: これまでの信頼度
by_gate:
  en: the Gate's rules
  ja: ゲートのルール
disclosure:
  en: "what the assistant may know: {level}"
  ja: アシスタントに知らせる範囲：{level}
confident:
  en: under {value}, it shows its reading first
  ja: "{value} 未満なら、先に解釈を見せる"
doubtful:
  en: under {value}, it asks what was meant
  ja: "{value} 未満なら、意図からたずねる"
money:
  en: asks at {amount} in {hours} hours
  ja: "{hours} 時間の合計が {amount} に達したらたずねる"
count:
  en: asks at {n} times in {hours} hours
  ja: "{hours} 時間で {n} 回目にたずねる"
any_money:
  en: Money ({currency})
  ja: お金（{currency}）
floor:
  en: sensitivity at least {level}
  ja: デリケートさは「{level}」以上
floor_high:
  en: highly sensitive, so it always asks
  ja: デリケートさが高く、必ずたずねる
in_domain:
  en: "Domain: {name}"
  ja: 分野：{name}
with_effect:
  en: "Effect: {name}"
  ja: すること：{name}
everything:
  en: Everything
  ja: すべて
