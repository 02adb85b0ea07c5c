overall:
  en: "The request as a whole ({n} actions):"
  ja: リクエスト全体（{n} 件）：
calibrate:
  en: This session keeps being corrected. gate calibrate can hold the plan against the person's own words.
  ja: このセッションでは訂正が続いています。gate calibrate で計画を本人の言葉と照らし合わせられます。
command:
  en: command
  ja: コマンド
why:
  en: why
  ja: 理由
choices:
  en: choices
  ja: 選択肢
premises:
  en: premises
  ja: 前提
reading:
  en: reading
  ja: 解釈
scores:
  en: scores
  ja: スコア
rules:
  en: rules
  ja: ルール
autonomy:
  en: autonomy
  ja: 自律度
confidence:
  en: confidence {value}
  ja: 確信度 {value}
risk:
  en: risk {value}
  ja: リスク {value}
reversibility:
  en: reversibility {value}
  ja: 戻しやすさ {value}
sensitivity:
  en: sensitivity {value}
  ja: デリケートさ {value}
trigger:
  en: "trigger: {value}"
  ja: きっかけ：{value}
bound:
  en: "{level}, bound by {terms}"
  ja: "{level}（決め手：{terms}）"
side:
  en: "{value}: {consequence}"
  ja: "{value}：{consequence}"
alternative:
  en: "or: {summary} ({value})"
  ja: ほかの解釈：{summary}（{value}）
system:
  en: "{text} (system)"
  ja: "{text}（変更不可）"
