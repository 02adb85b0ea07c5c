route_none:
  en: none
  ja: なし
route_light:
  en: light
  ja: 簡易
route_heavy:
  en: heavy
  ja: 厳重
adjustments_floor:
  en: domain's floor
  ja: 分野の下限
adjustments_social_exposure:
  en: company
  ja: 同席者
adjustments_priority_weight:
  en: priority
  ja: 重要度
adjustments_disclosure:
  en: disclosure
  ja: 開示の範囲
adjustments_corrected:
  en: corrected before
  ja: 過去の訂正
adjustments_irreversible:
  en: cannot be undone
  ja: 元に戻せない
adjustments_size:
  en: size
  ja: 金額の大きさ
adjustments_money_total:
  en: money adds up
  ja: 金額の累計
adjustments_count_total:
  en: count adds up
  ja: 件数の累計
adjustments_repeat:
  en: repeated
  ja: 繰り返し
origins_approved:
  en: approved
  ja: 根拠あり
origins_unapproved:
  en: unapproved
  ja: 根拠なし
"true":
  en: "yes"
  ja: はい
"false":
  en: "no"
  ja: いいえ
none:
  en: none
  ja: なし
