name: Ben
shared:
  place: Shinjuku station
  time: 2 pm
  exit: west
private:
  budget: ¥3,000
