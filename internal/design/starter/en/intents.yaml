# What people ask this product for. In the playground, ctrl+g teaches a phrase or a new intent.
version: 1

# Your own domains, each with its least sensitivity: low, medium, medium_high or high (always asks).
domains:
  pets: low
  medicine: high

intents:
  FEED_CAT:
    label: Feed the cat
    summary: Give the cat one portion[ {time}].   # A part in [ ] is left out when its role is empty.
    domain: pets
    risk: low                # the harm of a mistake: low, medium, high
    reversibility: high      # how well it can be undone: high, medium, low
    roles:
      time: optional
    examples:
      - feed the cat
      - give Mugi her dinner
      - put some food out for the cat
      - give her some breakfast
      - Mugi needs to be fed
    not:                     # These only look like it.
      - brush the cat
      - clean the litter tray

  ORDER_CAT_FOOD:
    label: Order cat food
    summary: Order the usual cat food[ for {amount}].
    domain: pets
    risk: low
    reversibility: high
    effects: [purchase]      # Buying and sending reach the outside, so the person is told.
    roles:
      amount: optional
    examples:
      - order more cat food
      - buy another bag of cat food
      - order cat food for $30
      - get some more kibble
      - we are out of dry food

  BOOK_VET:
    label: Book the vet
    summary: Book the vet[ for {time}].
    domain: pets
    risk: high
    reversibility: medium
    effects: [external_send]
    roles:
      time: {ask: "When shall I book the vet for?"}   # Asked when the role is missing.
    assumptions:             # Premises: a card each, which the person can correct.
      - It is a check-up, not an emergency
    # alternatives: [OTHER_INTENT]   # Other readings to offer.
    examples:
      - book the vet
      - make a vet appointment for the cat
      - Mugi needs a check-up
      - get her seen at the animal clinic
      - schedule her vaccinations

  GIVE_TREAT:
    label: Give a treat
    summary: Give the cat a treat.
    domain: pets
    risk: low
    reversibility: high
    tension:                 # Two values that pull apart. The person chooses.
      - {value: Her diet, summary: Play with her instead of giving a treat.}
      - {value: Her mood, summary: Give her one small treat.}
    examples:
      - give the cat a treat
      - she keeps begging for snacks
      - let her have a little snack
      - she has earned a reward
      - treats, please

  CHANGE_DOSE:
    label: Change the dose
    summary: Change the dose of the cat's medicine.
    domain: medicine
    risk: high
    reversibility: low
    examples:
      - double her medicine
      - change the dose of the cat's pills
      - give her fewer pills
      - halve her tablets
      - increase her medication
