builtin_domain:
  en: "{name} is a built-in domain; a policy sets its floor"
  ja: "{name} は組み込みのドメインです。下限はポリシーで設定してください"
no_floor:
  en: "a domain needs a floor: low, medium, medium_high or high"
  ja: "ドメインには下限（low、medium、medium_high、high）が必要です"
no_examples:
  en: an intent needs at least one example phrase
  ja: インテントには例文が 1 つ以上必要です
