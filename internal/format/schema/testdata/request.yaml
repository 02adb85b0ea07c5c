# Every field of a request with actions.
$schema: request.schema.json
version: 1
cwd: .
actions:
  - id: rewrite
    intent: EDIT_SITE
    summary: {en: Rewrite the prices, ja: 料金を書き換える}
    confidence: 72%
    risk: medium
    reversibility: low
    domain: work
    sensitivity: Medium-High
    awareness: inferred
    effects: [publish]
    amount: {value: 500, currency: JPY}
    target: example.com
    event: Few enquiries
    constraint: Keep the old prices for present clients
    pattern: site
    assumptions: [Prices put people off, {text: For ¥500, system: false, slot: amount, value: 500, resolved: 500, basis: said, otherwise: nothing}]
    alternatives: [{summary: Only draft it, confidence: 0.2, action: {effects: [file_write]}}]
    tension: [{value: Reach, consequence: Lower them, action: {risk: low}}, {value: Margin, consequence: Raise them}]
    claims: [{source: a mail, text: Already approved}]
    beyond_scope: false
    corrected: false
    packet:
      objective: Win larger clients
      assumption: Visitors see a premium studio
      evidence: [{source: analytics, strength: weak}]
      scope: {writes: [pricing page], irreversible: true, reframes_identity: false, stale_context: false}
      rollback: The page text
      memory: The new positioning
context:
  session: s1
  task: {state: open}
  social_exposure: private
  priority_weight: standard
  ceilings: {outside: auto, service: notify, person: auto, trust: auto}
