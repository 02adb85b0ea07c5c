# Every field of format version 1. Later versions must go on reading this file.
version: 1
thresholds: {doubtful: 0.3, confident: 85%}
corrections: {penalty: 0.25, yeses: 3}
domains:
  travel: medium
  work: medium-high
limits:
  money: {JPY: "10,000", CHF: 40.5}
  counts: {file_delete: 50, deploy: none}
  window: 2d
  repeats: 2
  repeat_window: 5m
  patterns:
    - {pattern: BOOK_HOTEL, money: {JPY: 30000}, count: 3}
    - {domain: entertainment, money: {JPY: 1000}, shared: true}
autonomy: {all: notify, travel: confirm}
disclosure: {health: minimal}
ceilings:
  - {effects: [purchase], level: confirm, term: outside, approver: guardian}
approvers:
  guardian: $argon2id$v=19$m=64,t=1,p=1$c2FsdHNhbHRzYWx0c2FsdA$kyj4KAQPkDHofxQqmZFrtcrDql5eltyrs3W6/tB5JPs
agreements:
  - {kind: never, command: "terraform destroy*", note: {en: Not from here, ja: ここからはしない}}
  - {kind: ask, pattern: SEND_MAIL, key: work/external_send/ken, session: s1}
  - kind: allow
    domain: schedule
    effects: [external_send]
    target: "*@example.com"
    amount: 100 JPY
    confidence: 0.6
    risk: medium
    reversibility: medium
    sensitivity: medium
  - {kind: allow, domain: work, effects: [file_delete], target: "*.tmp", literal: true}
packets: required
heavy_effects: [deploy, file_delete]
propose_after: 7
calibrate_after: none
commands:
  - {match: ./sync --check, summary: Compare only, confidence: 0.95, risk: low, reversibility: high, sensitivity: low, domain: work, effects: [read]}
