version: 1
intents:
  FREEZE_MEMBERSHIP:
    domain: work
    risk: medium
    reversibility: low
    examples:
      - "freeze my membership"
      - "pause my gym plan for a month"
      - "put my membership on hold"
      - "suspend my pass until June"
      - "I want to take a break from my membership"
  REPORT_BROKEN_BIKE:
    domain: work
    risk: medium
    reversibility: low
    examples:
      - "report this bike as broken"
      - "the brakes on this bike don't work, flag it"
      - "log a flat tire"
      - "mark bike 412 as damaged"
      - "I need to report a faulty bike"
  RENEW_LOAN:
    domain: work
    risk: medium
    reversibility: low
    examples:
      - "renew my library books"
      - "extend the due date on this book"
      - "I need two more weeks with this title"
      - "renew everything I have out"
      - "keep this book longer"
  WATER_ZONE:
    domain: work
    risk: medium
    reversibility: low
    examples:
      - "water the front lawn"
      - "run the sprinklers for ten minutes"
      - "start irrigation in zone 2"
      - "give the vegetable beds some water"
      - "turn on the drip line"
  VOID_INVOICE:
    domain: work
    risk: medium
    reversibility: low
    examples:
      - "void invoice 1042"
      - "cancel the invoice I sent to Acme"
      - "mark this invoice as void"
      - "withdraw that invoice"
      - "invalidate yesterday's invoice"
  REDIRECT_PARCEL:
    domain: work
    risk: medium
    reversibility: low
    examples:
      - "send my parcel to a different address"
      - "redirect the delivery to my office"
      - "change the delivery address"
      - "deliver it to a pickup point instead"
      - "reroute my package"
