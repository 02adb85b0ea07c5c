version: 1
title: Dinner time
story: Kept late at work, you think of the cat. Nothing here is worth a question.
input: Feed the cat
expect: {intent: FEED_CAT, outcome: proceed}
