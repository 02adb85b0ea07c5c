# Every field of version 1. This file is never edited: what it says must keep its meaning.
version: 1
name: version-one
title: {en: Every field, ja: すべての項目}
story: One language is enough.
policy:
  domains: {travel: medium}
  limits: {money: {JPY: 10000}}
input: {en: Call a taxi, ja: タクシーを呼んで}
context: {session: s1, social_exposure: private, priority_weight: standard}
actions:
  - {id: taxi, intent: BOOK_RIDE, confidence: 0.9, risk: low, reversibility: high, domain: travel, effects: [purchase], amount: 3000 JPY}
steps:
  - earlier: {spent: 1000 JPY, times: 1}
    repeat: 2
    expect: proceed
  - note: The third ride reaches the limit.
    after: 2h
    expect:
      intent: BOOK_RIDE
      outcome: ask
      rules: [R40, G2]
      primitive: interpretation_preview
      trigger: action
      ceiling: confirm
      effective: confirm
      bound_by: [gate]
      route: heavy
      adjustments: [money_total]
      status: waiting
    answers: [yes]
  - policy:
      ceilings: [{term: person, domain: travel, level: notify}]
    actions:
      - {id: look, confidence: 1, risk: low, reversibility: high, domain: travel, effects: [read]}
      - id: room
        confidence: 0.6
        risk: low
        reversibility: high
        domain: travel
        assumptions: [One night]
        alternatives: [{summary: Two rooms, confidence: 0.3}]
        tension: [{value: Price, consequence: The far one}, {value: Distance, consequence: The near one}]
    expect:
      - {effective: notify, bound_by: [person]}
      - {id: room, primitive: priority_toggle}
    answers:
      - {answer: priority, choice: 2, expect: {primitive: interpretation_preview}}
      - {answer: reject, choice: 1, expect: [{id: room, rules: [R37]}]}
      - {answer: swap, choice: 1}
      - {answer: reword, choice: 1, text: Two nights}
      - {answer: edit, text: {en: Hold a tent, ja: テント}}
      - {answer: yes, standing: session, expect: [{id: room, status: approved}]}
