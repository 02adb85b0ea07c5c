# When to ask. The Policy tab edits this file, and keeps your comments.
version: 1

thresholds:
  confident: 0.8    # Below this, the reading is shown first.

limits:
  money: {USD: 60}  # At this amount, alone or added up over a day, it asks.

agreements:
  - kind: never     # never, or ask
    pattern: CHANGE_DOSE
    note: Only the vet changes a dose
