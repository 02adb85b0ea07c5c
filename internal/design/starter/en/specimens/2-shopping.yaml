version: 1
title: One bag, then a case
story: A small order goes ahead with a notice. The second takes the day past its limit, so it waits for a yes.
steps:
  - input: Order more cat food for $20
    expect: {intent: ORDER_CAT_FOOD, outcome: proceed, effective: notify}
  - note: That evening, the shop has a sale.
    after: 5h
    input: Buy another bag of cat food for $45
    expect: ask
    answers: [yes]
