title:
  en: Inference readout
  ja: どう読み取ったか
confidence:
  en: confidence
  ja: 確信度
intent:
  en: intent
  ja: 意図
domain:
  en: domain
  ja: 分野
risk:
  en: risk
  ja: リスク
reversibility:
  en: reversibility
  ja: 戻しやすさ
sensitivity:
  en: sensitivity
  ja: デリケートさ
awareness:
  en: awareness
  ja: 頼まれ方
effects:
  en: effects
  ja: すること
amount:
  en: amount
  ja: 金額
target:
  en: target
  ja: 対象
event:
  en: context.event
  ja: きっかけ
constraint:
  en: constraint
  ja: 守ること
words:
  en: key words
  ja: 手がかり
