# Model-labelled phrases, written without sight of the code. See docs/reference/typed-moves.md.
# By saved game and number of moves played: a phrase, and its move or null for none.
bruges-21:
  18:
    "recruit the mayor please": recruit mayor
    "let's employ the clerk": recruit clerk
    "money with the mayor": guilders mayor
  23:
    "move me up the reputation track": advance
  25:
    "get rid of the yellow threat": threat printer
    "extend my right canal": canal portraitist right
    "make the printer a house": house printer
    "take three guilders": guilders portraitist
    "left canal with printer please": canal printer left
    "portratist as a house": house portraitist
    "clerk for a guilder": guilders clerk
    "play the printer": null
  41:
    "draw the yellow one": draw left
    "from the right pile": draw right
  43:
    "activate my jailer": use jailer
    "that's it for my turn": end turn
    "im done": end turn
  44:
    "return the flood": return blue
    "remove yellow": return yellow
  52:
    "yes pay the two guilders": advance
    "what is the next step worth?": null
bruges-3:
  1:
    "purple card please": draw right
    "draw a blue card": null
  32:
    "purpel": take purple
  43:
    "don't lose the sergeant": null
  45:
    "a red one": take red
  47:
    "yellow worker please": take yellow
  62:
    "hire the juggler": recruit juggler
    "play the crossbowman on the canal": canal crossbowman left
    "turn the mayor into a house": house mayor
    "pirate to cancel the purple threat": threat pirate
    "grab two yellow meeples": workers crossbowman
    "move the juggler into my empty house": recruit juggler
    "recruit the mayor": null
bruges-8:
  4:
    "pick up the brown back": draw left
  7:
    "trade the scholar for two workers": workers scholar
    "workers, using the alchemist": workers alchemist
  13:
    "I'll take brown": draw left
    "give me the card on the right": draw right
  18:
    "dig the canal with the vicar": canal vicar left
    "two purple workers": workers abbot
    "cash in the abbot": guilders abbot
    "I do not want to build a house": null
  32:
    "sure, buy the step": advance
  38:
    "get guilders with the money changer": guilders money-changer
  45:
    "use the fortune teller to remove a threat": threat fortune-teller
    "broker for workers": workers broker
    "build a bit of canal": canal ditch-digger right
    "send back the brown threat marker": threat broker
    "build a red house": null
  48:
    "take five gilders": guilders fortune-teller
    "lower the plague threat": threat broker
luthier-21:
  1:
    "start me off with Paganini": patron paganini
  6:
    "lute goes on my bench": bench lute
  10:
    "head over to the market": market
  31:
    "save my inspiration": inspire 0
  33:
    "give it to ludwig for the romantic or percussion slot": give ludwig-ii romantic or percussion
  35:
    "look through the deck for a winds patron": search winds
    "pachabel please": take pachelbel
  43:
    "my strongest worker to the guild": place 5 guild
    "an apprentice and my 3 to roughing": place 3+1 roughing
    "place the one at the saloon": place 1 salon
    "2 plus 2 apprentices on repair": place 2+2 repair
    "i'd like to put 5 on the balcny": place 5 balcony
    "send worker one with a helper to finishing": place 1+1 finishing
    "should I send 5 to the guild?": null
  50:
    "let's play P14": perform p14
  57:
    "sell two of my metal": sell 2 metal
    "by one wood": buy 1 wood
    "hire an apprentice": null
  78:
    "repair the drumhead": repair r1
  82:
    "dig for a percussion repair": search percussion
  87:
    "time for the performance": open perform
    "reveal the workers at the guild": open guild
  88:
    "take the tamborine": take tambourine
  102:
    "play chapel vespers": perform p7
    "I'll do the masque": perform p15
    "search the deck for something romantic": search romantic
  106:
    "sit at the tabor": chair tabor
  116:
    "go ahead and fix the soundpost": repair r4
  125:
    "rough the viola": rough tenor-viola
  130:
    "finish off the turkish one": finish turkish-crescent
    "finish an instrument": null
  147:
    "reroll a black die": null
  163:
    "take the money": instead 1
    "two apprentices please": instead 2
    "claim trusted mender": null
  164:
    "unlock the purple die": unlock purple-die
    "I want the extra storage": unlock storeroom
luthier-3:
  0:
    "I'll be the Broadwoods": family broadwood
    "hotteterre family please": family hotteterre
    "lets go with hoteterre": family hotteterre
  14:
    "resolve my roughing bench": open roughing
    "let's go shopping": market
    "not the market yet": null
  17:
    "ok finish my cymbols": finish cymbals
  18:
    "use the animal plus two inspiration": pay 1 animal 2 inspiration
  33:
    "hire the foreman": specialist foreman
    "concert master please": specialist concertmaster
  38:
    "sell all my wood": sell 5 wood
    "2 animals for me please": buy 2 animal
  51:
    "get rid of one animal": discard animal
  59:
    "pay it all in inspiration": pay 6 inspiration
  64:
    "four inspiration and a wood": pay 1 wood 4 inspiration
  74:
    "send 5 to perform with an apprentice": place 5+1 perform
    "worker 3 and two apprentices to the salon": place 3+2 salon
    "the 1 goes to the balcony alone": place 1 balcony
    "3 at repair, no apprentices": place 3 repair
  83:
    "finished shopping": done
  84:
    "fix the open seam": repair r18
    "how much is the open seam": null
  95:
    "anything but the metal": null
  124:
    "don't make anything": skip
    "rough out my tam tam": rough tam-tam
  135:
    "send my three to the guild": place 3 guild
    "my best worker goes to finishing": place 3 finishing
    "ok put worker two on repairs": place 2 repair
    "weakest worker to the salon": place 2 salon
    "3 to the roughing bench pls": place 3 roughing
    "worker 3 to the guild with an apprentice": null
  148:
    "skip the repairs and take the wood": instead
luthier-8:
  5:
    "keep wind maker": goal g2
  15:
    "I'd rather have the metal": instead
  17:
    "just take the three animal": instead
    "perform the march": perform p16
  20:
    "I'm done for this round": pass
  21:
    "cash in three metal": sell 3 metal
  27:
    "pay the 4 for Mozart": take mozart
    "I'll have Wilma": take neruda
    "give me the inspiration and the apprentice": instead
    "what does Mozart want": null
  31:
    "put my token on the horn": chair natural-horn
    "is the lute chair any good?": null
  40:
    "remove the piano from my bench": unbench square-piano
  50:
    "spend the metal": pay 1 metal
  59:
    "buy three animal": buy 3 animal
    "I'd like a couple of wood": buy 2 wood
    "get an apprentice": hire
    "sell my metal": sell 1 metal
    "buy 2 metal": null
  63:
    "rough out the piano": rough square-piano
    "start work on the bassoon": rough bassoon
  79:
    "the chair that gives $5": chair bassoon
  94:
    "complete the bassoon": finish bassoon
  96:
    "add the crescent to the bench": bench turkish-crescent
  109:
    "christina's metal": gift christina 2 metal
    "take a gift from the queen": null
  114:
    "do the balcony first": open balcony
    "activate finishing": open finishing
  147:
    "roll the first die again": reroll 1
