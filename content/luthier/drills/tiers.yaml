title: Pay for the better card
game: luthier
order: 80
rule: tiers
related: [balcony, guild]
place: guild
text: >
  You want the {harpsichord}, which lies in tier II of the Guild. Your purse is empty.
goal: Take the {harpsichord} this round.
position:
  you:
    workers: [3 guild, 1 balcony]
  rows: {guild: [tabor, harpsichord, viola]}
solved_when: you.hand has harpsichord
failed_when: round > 2
hints:
  - Tier II costs ${numbers.tier_fees.2}. Where can your other worker find money?
solution: [open balcony, instead 1, open guild, take harpsichord]
why: Only tier I, furthest from the deck, is free. The Balcony is the quickest way to raise a fee.
