# What the assistant knows. Everyone here is made up.
version: 1
now: 2027-03-01T18:30:00+00:00
people:
  - {name: Ken Sato, relation: colleague}
  - {name: Ken Ito, relation: friend}
  - {name: Maya Lewis, relation: wife}
  - {name: Dana Brooks, also: [manager], relation: boss}
  - {name: Ruth Lewis, also: [Mum, Mom], relation: mother}
events:
  - {title: Design review, at: 2027-03-02T08:00, with: [Ken Sato, Dana Brooks]}
  - {title: Gym, at: 2027-03-02T19:00}
bookings:
  - {title: Hotel in Kyoto, at: 2027-03-12, amount: 150 USD, free_until: 2027-03-10}
  - {title: Flight to Lisbon, at: 2027-03-04T10:15, amount: 320 USD, free_until: 2027-02-25}
usuals:
  - {name: lunch, is: grilled mackerel, amount: 9 USD, available: false}
  - {name: restaurant, is: Sora}
  - {name: top-up, is: game coins}
