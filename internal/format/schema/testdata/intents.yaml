version: 1
domains: {pets: {floor: low}}
intents:
  FEED:
    examples: [feed the cat]
    summary: {en: "Feed the cat[ {time}]."}
    domain: pets
    risk: low
    reversibility: high
    sensitivity: low
    awareness: explicit
    effects: [change]
    slots: [count]
    roles: {time: {ask: "When?"}, place: optional}
    assumptions: [The bowl is empty, {text: She is at home, otherwise: nothing}]
    tension: [{value: Her diet, summary: Give half.}, {value: Her mood, intent: FEED}]
  MOVE_WALK:
    examples: [move the walk]
    domain: pets
    risk: low
    reversibility: high
    weighs: options
    ways: [{words: [earlier], objects: [run], summary: Bring it forward., needs: [time]}]
    roles: {object: {from: events, or: [time]}, time: {half: morning, latest: true}, amount: {level: true}, count: {counter: 回}}
