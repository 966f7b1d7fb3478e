# Model-labelled questions, each with words from the passage that should lead its answer.
luthier:
  can I use inspiration instead of wood: can stand in for animal, wood or metal
  tie: goes to the player with more money
  what if I tie with the AI: a tie is not a win
  why wont it let me sell my wood: cannot both buy and sell
  can I trade with other players: never trade
  can I go below zero points: never falls below 0
  do I have to place all my workers: must place every worker
  do specialists cost money: costs nothing
  how many rounds are there: lasts 6 rounds
  how many patrons can I have: at most three
  can I run out of tokens: never run out
  nobody went to the balcony: nothing changes
  do skill bonuses add up: bonuses add up
  can I finish two instruments with one worker: One worker finishes one
  do repairs go on my bench: never goes to your hand or your bench
  can I upgrade my award later: cannot move up
  do I need an instrument to perform: need no instrument
  what does the salon do: take a new patron
  can the ai take a 4 point repair: level 3 any
  does the ai get the chair bonus: chair bonuses
  what families of instrument are there: strings, winds
  are decks reshuffled: never reshuffled
  do I get the bonus when I steal a chair: does not pay
  can apprentices go alone: cannot go alone
  the ai has no instruments to make at its workbench: With none to make
  do the bots patrons leave: wait for ever
  when do prices change: Prices change every round
  does a missed goal cost points: costs you nothing
  do first chairs score differently with fewer players: Fewer players
  how does the ai choose a chair: takes an empty First Chair
bruges:
  does the raid take all my money: lose all your guilders
  can fire take a canal: outermost token
  do threats happen before reputation: after threats have struck
  can I pass: cannot pass
  can i change a worker's colour: keep their colour
  is there a money limit: any number of guilders
  can i use 2 characters on the same turn: as many as you like
  do workers score at the end: nothing
  what is the infinity symbol: as long as they stay
  how much does a canal cost: The spaces cost
  can I get a second statue: no second statue
  is a pet a person: not a person
  how much does a person cost: 0, 3, 6, 9 or 12
  what if the automa can do nothing: takes guilders anyway
  can I reroll: nobody re-rolls
