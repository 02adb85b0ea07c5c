title:
  en: Inference readout
  ja: 推論の内訳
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
  ja: 可逆性
sensitivity:
  en: sensitivity
  ja: 機微度
awareness:
  en: awareness
  ja: 自覚
effects:
  en: effects
  ja: 作用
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
  ja: 手がかりの語
