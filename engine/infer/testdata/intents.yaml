version: 1
domains:
  pets: medium
intents:
  FEED_CAT:
    domain: pets
    risk: low
    reversibility: high
    summary: {en: I will run the cat feeder., ja: 猫の給餌器を動かします。}
    examples:
      - feed the cat
      - give Mochi her dinner
      - 猫にごはんをあげて
  REHOME_PET:
    domain: pets
    risk: high
    reversibility: low
    effects: [external_send]
    assumptions: [The whole family agrees]
    examples: [find a new home for the dog, 犬を里親に出して]
  LIGHTS_OFF:
    examples: [nox]
