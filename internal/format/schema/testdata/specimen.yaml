$schema: specimen.schema.json
input: Set a timer for five minutes
expect: proceed
situation: {usuals: [{name: lunch, is: soba}]}
