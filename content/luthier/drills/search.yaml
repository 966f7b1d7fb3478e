title: Look through the deck
game: luthier
order: 90
rule: search
related: [guild]
place: guild
text: >
  {la-guerre} wants a {la-guerre.primary} instrument, and the Guild is showing none. You have
  ${you.money}.
goal: Get a {la-guerre.primary} instrument into your hand.
position:
  you:
    has: $9
    patrons: [{patron: la-guerre, cube: 1}]
    workers: [3 guild]
  rows: {guild: [tabor, oboe, viola]}
  decks: {guild: [cymbals, spinet]}
solved_when: you.hand has spinet
failed_when: round > 2
hints:
  - The back of every card shows its family, and you may pay to search a deck.
solution: [open guild, search keyboard]
why: >
  A search takes the first card of the family you name. It costs ${numbers.search_fee} here, which is
  a stand-in price.
