version: 1
title: {en: "Which Ken?", ja: どちらの健さん？}
story:
  en: >-
    You know two Kens, and you name neither the man nor the sum. The assistant asks one thing at a time, and
    filling a gap is no correction. Only then is there something to say yes to.
  ja: 知り合いに「健」はふたり。どちらの健さんかも、金額も言っていません。アシスタントはひとつずつたずねます。足りないことを答えただけなら、訂正には数えません。そろって初めて、承認できるようになります。
situation:
  people:
    - {name: {en: Ken Sato, ja: 佐藤 健}, relation: {en: colleague, ja: 同僚}}
    - {name: {en: Ken Ito, ja: 伊藤 健}, relation: {en: friend, ja: 友人}}
steps:
  - input: {en: Send Ken some money, ja: 健に送金して}
    expect: {intent: TRANSFER_MONEY, outcome: ask, missing: [amount]}
  - input: {en: Ito, ja: 伊藤さん}
    expect: {intent: TRANSFER_MONEY, missing: [amount]}
  - input: {en: "¥3,000", ja: 3千円}
    expect: {intent: TRANSFER_MONEY, outcome: ask, missing: [], adjustments: []}
    answers:
      - {answer: yes, expect: {status: approved}}
