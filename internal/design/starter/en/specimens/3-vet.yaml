version: 1
title: A visit to the vet
story: You did not say when, so it asks just that. Then it shows what it assumed.
steps:
  - input: Book the vet
    expect: {intent: BOOK_VET, outcome: ask}
  - input: Friday at 10am
    expect: {intent: BOOK_VET, outcome: ask}
    answers: [yes]
