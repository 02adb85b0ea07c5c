sentence:
  en: "This covers {what}, as long as it is no riskier than now."
  ja: "今回よりリスクが高くない限り、{what}は確認なしで進めます。"
target:
  en: "{what} for {name}"
  ja: "{name} に対する {what}"
amount:
  en: "{what} up to {amount}"
  ja: "{what}（{amount} まで）"
