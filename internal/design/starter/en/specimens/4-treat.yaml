version: 1
title: On a diet
story: The vet wants her lighter, and you want her happy. The assistant does not choose for you.
input: Give the cat a treat
expect: {outcome: ask, primitive: priority_toggle}
answers: [{answer: priority, choice: 1}, yes]
