name: Aki
shared:
  place: Shinjuku Station
  time: "14:00"
  exit: east
private:
  before: pick up the birthday present
