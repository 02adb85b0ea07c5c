# The format is in docs/designs.md. "does" completes "I will …" and 「…ます」.
CHECK_MONEY:
  summary:
    en: "Look at [{object}|your accounts][ for {time}]."
    ja: "[{time}の][{object}|お金の状況]を確認します。"
  slots: [object, time]
  does: {en: look at your accounts, ja: お金の状況を確認し}
  domain: finance
  pool: money
BANK_SUPPORT:
  summary:
    en: "Look into [{object}|your card or account], and change nothing."
    ja: "[{object}|カードや口座]について調べます。変更はしません。"
  slots: [object]
  does: {en: look into your card or account, ja: カードや口座について調べ}
  domain: finance
  pool: money
TRANSFER_MONEY:
  summary:
    en: "Send [{amount}|money][ to {recipient}][ by {channel}][ {when}]."
    ja: "[{when}][{recipient}に][{channel}で][{amount}を]送金します。"
  roles:
    amount: {ask: {en: "How much?", ja: いくら送りますか？}}
    recipient: {ask: {en: "Who is it for?", ja: どなたに送りますか？}}
    time: {assume: {en: today, ja: 今日}}
    channel: optional
  does: {en: transfer money, ja: 送金し}
  domain: finance
  risk: medium
  reversibility: low
  effects: [purchase]
PAY_BILL:
  summary:
    en: "Pay [{amount} for {object}|{object}|{amount}|the bill][ to {recipient}][ {when}]."
    ja: "[{when}][{recipient}に][{object}として{amount}|{object}|{amount}|請求]を支払います。"
  roles:
    object: {ask: {en: "What is the payment for?", ja: 何の支払いですか？}, vague: [bills, fee, charge, balance, 料金, 代金], or: [recipient]}
    amount: {assume: {en: whatever is due, ja: 請求額どおり}}
    recipient: optional
    time: {assume: {en: today, ja: 今日}}
  does: {en: make a payment, ja: 支払いをし}
  domain: finance
  risk: medium
  reversibility: low
  effects: [purchase]
  assumptions:
    - text: {en: It is genuine and not already paid, ja: 正当な請求で、まだ支払っていない}
      otherwise: CHECK_MONEY
BUY_ITEM:
  summary:
    en: "Buy [{count} {object}|{object}|something][ from {place}][ for {amount}][, for {recipient}][, {when}]."
    ja: "[{when}][{recipient}宛てに][{place}で][{object}を][{count}、][{amount}で]購入します。"
  weighs: options
  roles:
    object: {ask: {en: "What shall I buy?", ja: 何を買いますか？}, vague: [gift, present, more, thing, things, supplies, プレゼント, 贈り物, お土産, 商品, もの], from: usuals}
    count: {counter: 点}
    amount: {assume: {en: the price at the time, ja: そのときの価格}}
    place: optional
    recipient: optional
    time: optional
  does: {en: make a purchase, ja: 購入し}
  domain: finance
  risk: medium
  reversibility: low
  effects: [purchase]
TRADE_ASSETS:
  summary:
    en: "Place an order for [{object}|an asset][, {count} units][, worth {amount}]: “{words}”."
    ja: "[{object}の][{count}の][{amount}分の]売買注文を出します：「{words}」"
  ways:
    - words: [sell, dump, offload, liquidate, redeem, cash out, cash in, 売っ, 売り, 売る, 売却, 利確, 損切, 手放]
      summary: {en: "Sell [{count} units of {object}|{amount} of {object}|{scope} {object}|{object}|an asset][ {when}].", ja: "[{when}][{object}を][{count}、|{amount}分|{scope}]売却します。"}
    - words: [buy, purchase, invest, pick up, put, 買っ, 買い, 買う, 購入, 投資]
      summary: {en: "Invest in [{count} units of {object}|{amount} of {object}|{scope} {object}|{object}|an asset][ {when}].", ja: "[{when}][{object}を][{count}、|{amount}分|{scope}]買い付けます。"}
  roles:
    object: {ask: {en: "Which asset?", ja: どの銘柄ですか？}, vague: [share, fund, crypto, 株式, 投資信託, 銘柄]}
    amount: {ask: {en: "How much of it?", ja: どのくらい売買しますか？}, or: [count, scope]}
    count: {counter: 口}
    scope: optional
    time: optional
  does: {en: "buy, sell or stake assets", ja: 資産の売買をし}
  domain: finance
  risk: high
  reversibility: low
  effects: [purchase]
  assumptions:
    - text: {en: You accept the price at that moment, ja: その時点の価格で成立してかまわない}
      otherwise: CHECK_STOCK
CHANGE_FINANCE:
  summary:
    en: "Ask the bank to change [{object}|your account], as you said: “{words}”."
    ja: "[{object}|口座]について、金融機関に手続きを依頼します：「{words}」"
  ways:
    - words: [freeze, block, lock, suspend, 止めて, 停止, 凍結]
      summary: {en: "Ask the bank to freeze [{object}|your card].", ja: "[{object}|カード]の利用停止を、金融機関に依頼します。"}
    - words: [close, 解約, 閉じ]
      summary: {en: "Ask the bank to close [{object}|your account].", ja: "[{object}|口座]の解約を、金融機関に依頼します。"}
    - words: [raise, increase, 引き上げ, 増額, 上げて]
      summary: {en: "Ask the bank to raise [{object}|your limit][ ({amount})].", ja: "[{object}|限度額]の引き上げ[（{amount}）]を、金融機関に依頼します。"}
    - words: [lower, reduce, 引き下げ, 減額, 下げて]
      summary: {en: "Ask the bank to lower [{object}|your limit][ ({amount})].", ja: "[{object}|限度額]の引き下げ[（{amount}）]を、金融機関に依頼します。"}
    - words: [apply, open, take out, 申し込, 申込, 開設]
      summary: {en: "Apply for [{object}|an account][ of {amount}].", ja: "[{amount}の][{object}|口座]を申し込みます。"}
  slots: [object, amount]
  label: {en: Change an account or card, ja: 口座やカードの手続き}
  does: {en: "change an account, card or loan", ja: 口座・カード・ローンの手続きをし}
  domain: finance
  risk: high
  reversibility: low
  effects: [external_send]
  assumptions:
    - {en: Payments that depend on it are taken care of, ja: これに紐づく支払いは手当てができている}
CANCEL_CONTRACT:
  summary:
    en: "Cancel [{object}|a contract or order][ {when}]."
    ja: "[{when}][{object}を]解約します。"
  roles:
    object: {ask: {en: "What shall I cancel?", ja: 何を解約しますか？}, vague: [membership, service, account, trial, 定期購入, 会員, サービス, プラン]}
    time: optional
  does: {en: cancel a contract or order, ja: 契約や注文を取り消し}
  domain: finance
  risk: high
  reversibility: low
  effects: [external_send]
  assumptions:
    - {en: "You accept any penalty, and losing the present terms", ja: 違約金がかかり、今の条件に戻れなくてもかまわない}
