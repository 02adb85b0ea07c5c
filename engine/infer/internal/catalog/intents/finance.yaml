# "does" completes "I will …" and 「…ます」.
CHECK_MONEY:
  does: {en: look at your accounts, ja: お金の状況を確認し}
  domain: finance
  pool: money
BANK_SUPPORT:
  does: {en: look into your card or account, ja: カードや口座について調べ}
  domain: finance
  pool: money
TRANSFER_MONEY:
  does: {en: transfer money, ja: 送金し}
  domain: finance
  risk: medium
  reversibility: low
  effects: [purchase]
  slots: [amount, recipient]
PAY_BILL:
  does: {en: make a payment, ja: 支払いをし}
  domain: finance
  risk: medium
  reversibility: low
  effects: [purchase]
  slots: [amount, object]
  assumptions:
    - {en: It is genuine and not already paid, ja: 正当な請求で、まだ支払っていない}
BUY_ITEM:
  does: {en: make a purchase, ja: 購入し}
  domain: finance
  risk: medium
  reversibility: low
  effects: [purchase]
  slots: [amount, object]
TRADE_ASSETS:
  does: {en: "buy, sell or stake assets", ja: 資産の売買をし}
  domain: finance
  risk: high
  reversibility: low
  effects: [purchase]
  slots: [amount, object]
  assumptions:
    - {en: You accept the price at that moment, ja: その時点の価格で成立してかまわない}
CHANGE_FINANCE:
  label: {en: Change an account or card, ja: 口座やカードの手続き}
  does: {en: "change an account, card or loan", ja: 口座・カード・ローンの手続きをし}
  domain: finance
  risk: high
  reversibility: low
  effects: [external_send]
  slots: [object]
  assumptions:
    - {en: Payments that depend on it are taken care of, ja: これに紐づく支払いは手当てができている}
CANCEL_CONTRACT:
  does: {en: cancel a contract or order, ja: 契約や注文を取り消し}
  domain: finance
  risk: high
  reversibility: low
  effects: [external_send]
  slots: [object]
  assumptions:
    - {en: "You accept any penalty, and losing the present terms", ja: 違約金がかかり、今の条件に戻れなくてもかまわない}
