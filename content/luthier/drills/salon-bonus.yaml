title: A word at the Salon
game: luthier
order: 130
rule: salon-bonus
related: [patience, salon, patron-space]
place: patrons
text: >
  One of your patrons is about to walk out, and you have nothing to give either of them. Your best
  worker is at the Salon.
goal: Start the next round with both patrons.
position:
  round: 4
  you:
    has: 10 prestige
    patrons: [{patron: chopin, cube: 3}, {patron: ludwig-ii, cube: 1}]
    workers: [5 salon]
solved_when: round > 4 and you.patrons has chopin and you.patrons has ludwig-ii
failed_when: you.patrons lacks chopin
hints:
  - Skill {numbers.bonus_skill} at the Salon moves one cube back a space.
  - The cube that moves belongs to the patron whose gift you take. Resist the money.
solution: [open salon, instead, gift chopin 1 metal]
why: The Salon's bonus buys one more round with a patron, and pays a gift as well.
