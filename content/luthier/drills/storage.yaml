title: A full store
game: luthier
order: 100
rule: storage
related: [perform, roughing]
place: storage
text: >
  Your storage holds {numbers.storage} materials and you have {you.materials}. The {lute} needs
  {lute.finish} to finish, and you have no animal.
goal: Finish the {lute} and rough out the {double-bass}, and still have all your metal.
position:
  you:
    has: 4 wood, 5 metal
    roughing: [double-bass]
    finishing: [lute]
    workers: [3 perform, 1 roughing, 5 finishing]
solved_when: you.done has lute and you.finishing has double-bass and you.metal >= 5
failed_when: round > 2 or you.metal < 5
hints:
  - Anything that does not fit has to be thrown away.
  - Spend the wood before you collect {numbers.perform_instead} at Perform.
solution:
  - open roughing
  - rough double-bass
  - open perform
  - instead
  - open finishing
  - finish lute
why: Make room before you gather. When storage overflows, you must discard down to the limit.
