version: 1
intents:
  RENEW_LOAN:
    domain: work
    risk: low
    reversibility: high
    examples:
      - "renew my library books"
      - "extend the due date on this title"
      - "I need another two weeks with this book"
      - "renew everything I have checked out"
      - "let me keep my loan longer"
    not:
      - "renew my library card"
      - "when are my books due?"
  RESERVE_STUDY_ROOM:
    domain: work
    risk: medium
    reversibility: high
    examples:
      - "reserve a study room"
      - "book a group room for tomorrow afternoon"
      - "I need a quiet room at the library for two hours"
      - "hold a study space for four people"
      - "get me a private room to work in at 10"
    not:
      - "cancel my study room"
  START_CHARGING:
    domain: work
    risk: medium
    reversibility: high
    examples:
      - "start charging my car"
      - "begin a charging session"
      - "turn on charger number 3"
      - "charge the car to 80 percent"
      - "I'm plugged in, start the power"
    not:
      - "stop charging"
      - "why was I charged twice?"
  REPORT_MISSED_COLLECTION:
    domain: work
    risk: medium
    reversibility: low
    examples:
      - "report a missed bin collection"
      - "my trash wasn't picked up today"
      - "the recycling truck skipped our house"
      - "nobody emptied my bin, please send someone"
      - "log a missed pickup for my address"
    not:
      - "what day is trash pickup?"
  DISPENSE_PET_FOOD:
    domain: work
    risk: medium
    reversibility: low
    examples:
      - "feed the cat"
      - "dispense one portion of kibble"
      - "give the dog his dinner now"
      - "put some food in the pet bowl"
      - "run the feeder"
    not:
      - "order more cat food"
      - "has the dog been fed?"
  OFFER_SHIFT:
    domain: work
    risk: medium
    reversibility: low
    examples:
      - "offer my shift to the team"
      - "find someone to cover my Saturday shift"
      - "put tomorrow's shift up for grabs"
      - "I want to give away my evening shift"
      - "ask if a coworker can take my hours on Monday"
