# Model-labelled questions and answers, written from the rules without sight of the pages or the
# search. Do not tune on them. `verdict` is a model's judgement of the first sentence shown when
# they were first asked. `opening` is how a sentence that answers the question begins.
- game: luthier
  style: plain
  ask: "How many rounds does a game last?"
  answer: "Six rounds."
  verdict: right
  opening: "The game lasts 6 rounds, and ends with final scoring"
- game: luthier
  style: plain
  ask: "Which workers do I start with?"
  answer: "Workers 1, 3 and 5 (Érard also has the 2)."
  verdict: right
  opening: "You start with three workers, numbered 1, 3 and 5,"
- game: luthier
  style: loose
  ask: "when do i get more guys"
  answer: "You gain worker 2 in round 3 and worker 4 in round 5."
  verdict: right
  opening: "You start with three workers, numbered 1, 3 and 5,"
- game: luthier
  style: plain
  ask: "Who is the starting player?"
  answer: "The player with the lowest family number."
  verdict: wrong
  opening: "In round 1 the player with the lowest number"
- game: luthier
  style: plain
  ask: "What does the Amati family start with?"
  answer: "$20, a Reputation step and a market visit during setup."
  verdict: right
  opening: "Amati starts with $20, 1 Reputation step, and visits the"
- game: luthier
  style: plain
  ask: "What is special about Guadagnini?"
  answer: "Its first instrument starts on the Finishing Bench."
  verdict: right
  opening: "Guadagnini starts with $3, 1 animal, 1 metal, 1 apprentice,"
- game: luthier
  style: plain
  ask: "How many materials can I store?"
  answer: "Nine."
  verdict: right
  opening: "Your storage holds 9 materials in all, counting animal, wood"
- game: luthier
  style: loose
  ask: "ive got too many cubes what now"
  answer: "Storage holds 9, so you choose which to keep and discard the rest."
  verdict: wrong
  opening: "If you gain more materials than your storage"
- game: luthier
  style: plain
  ask: "What can inspiration be spent on?"
  answer: "Two replace one material in a cost, and each one adds 1 to a performance."
  verdict: wrong
  opening: "Inspiration has two uses"
- game: luthier
  style: loose
  ask: "im one wood short for a fix, any way round it"
  answer: "Spend 2 inspiration in place of the missing material."
  verdict: right
  opening: "2 inspiration can stand in for any one animal, wood"
- game: luthier
  style: plain
  ask: "What does an apprentice do?"
  answer: "It adds 1 skill to the worker it is sent with."
  verdict: right
  opening: "Each apprentice sent with a worker adds 1 to its"
- game: luthier
  style: loose
  ask: "do i get my little helpers back after using them"
  answer: "No, used apprentices return to the market."
  verdict: right
  opening: "An apprentice is used once: it returns to the market"
- game: luthier
  style: loose
  ask: "can other people see what number i put down"
  answer: "No, workers are face down until their location is opened."
  verdict: right
  opening: "Workers are placed face down, so others see where you"
- game: luthier
  style: plain
  ask: "Can I place two workers at the same location?"
  answer: "Yes, and each acts separately."
  verdict: right
  opening: "You may send several of your own workers to the"
- game: luthier
  style: plain
  ask: "How often may I visit the market?"
  answer: "Once a round."
  verdict: right
  opening: "You may visit the market once a round, during Resolution,"
- game: luthier
  style: loose
  ask: "we both went to the same spot who goes first"
  answer: "The highest skill acts first, and the earlier placed wins a tie."
  verdict: right
  opening: "At a location everyone acts, from the highest skill down,"
- game: luthier
  style: plain
  ask: "How are ties in skill broken at a location?"
  answer: "The worker placed earlier acts first."
  verdict: right
  opening: "Between workers of equal skill at a location, the one"
- game: luthier
  style: plain
  ask: "How much does a tier II card cost?"
  answer: "$4."
  verdict: right
  opening: "Tier I cards, furthest from the deck, are free, tier"
- game: luthier
  style: plain
  ask: "What can I take at the Salon instead of a patron?"
  answer: "2 inspiration and 1 apprentice."
  verdict: right
  opening: "You need not take a patron at the Salon: you"
- game: luthier
  style: plain
  ask: "What is the skill bonus at the Salon?"
  answer: "With 4+, move a patience cube back one space and take any gift of that patron."
  verdict: right
  opening: "With skill 4 or more at the Salon, move one"
- game: luthier
  style: loose
  ask: "where do i get new things to build"
  answer: "At the Guild, where you take an instrument card into your hand."
  verdict: right
  opening: "At the Guild you take an instrument card into your"
- game: luthier
  style: plain
  ask: "What is the alternative action at Perform?"
  answer: "Take 3 animal."
  verdict: right
  opening: "You need not perform: you may take 3 animal at"
- game: luthier
  style: plain
  ask: "Do I still get the skill bonus if I take the goods instead?"
  answer: "Yes, the bonus applies to the alternative action too."
  verdict: right
  opening: "You earn a location's skill bonus even if you take"
- game: luthier
  style: plain
  ask: "What can I do at the Balcony?"
  answer: "Claim an award, take $6 or take 2 apprentices, and you take the next turn order place."
  verdict: right
  opening: "At the Balcony you claim an award or take $6"
- game: luthier
  style: loose
  ask: "how do i get to go frist next round"
  answer: "Be the first to act at the Balcony, which sets next round's turn order."
  verdict: right
  opening: "To go first next round, be the first to act"
- game: luthier
  style: plain
  ask: "What are the skill bonuses for roughing?"
  answer: "3+ gives 2 inspiration, and 5+ also costs one material less."
  verdict: right
  opening: "Roughing with skill 3 or more earns 2 inspiration, and"
- game: luthier
  style: loose
  ask: "how do i actually make a violin"
  answer: "Bench the card, pay its rough cost with a worker at Roughing, then pay its finish cost with a worker at Finishing."
  verdict: right
  opening: "To make an instrument, take its card at the Guild,"
- game: luthier
  style: plain
  ask: "How is a performance total calculated?"
  answer: "Skill plus notes on two dice plus abilities plus inspiration spent."
  verdict: right
  opening: "A performance's total is your worker's skill with apprentices, plus"
- game: luthier
  style: loose
  ask: "my concert went badly do i still put a token in"
  answer: "No, only a middle or top result places a token."
  verdict: wrong
  opening: "A performance that misses the middle level"
- game: luthier
  style: plain
  ask: "What does the purple die do?"
  answer: "It is rolled as well when you perform, and gives resources or prestige."
  verdict: right
  opening: "The purple die, unlocked by claiming an award, is rolled"
- game: luthier
  style: plain
  ask: "Can a repair token go in a rare chair?"
  answer: "No, only in a main chair of its family."
  verdict: right
  opening: "A repair token cannot go in a rare chair, only"
- game: luthier
  style: plain
  ask: "What are the market prices in round 1?"
  answer: "Animal $2, wood $3, metal $5, apprentice $4."
  verdict: right
  opening: "In round 1 animal costs $2, wood $3, metal $5"
- game: luthier
  style: loose
  ask: "can i turn spare metal into cash"
  answer: "Yes, sell it at the market for the listed price."
  verdict: right
  opening: "You can sell any material at the market, for the"
- game: luthier
  style: plain
  ask: "Can I claim the same award twice?"
  answer: "No, each player claims each award only once."
  verdict: right
  opening: "You can claim each award only once, and cannot move"
- game: luthier
  style: plain
  ask: "How many awards are in play?"
  answer: "Four with four players, otherwise three."
  verdict: right
  opening: "There are 4 public awards with four players, and 3"
- game: luthier
  style: plain
  ask: "How many patrons can I have at once?"
  answer: "Three."
  verdict: right
  opening: "You can have at most three patrons waiting at once,"
- game: luthier
  style: plain
  ask: "What do the patron spaces pay?"
  answer: "Left $4, middle any material, right 1 apprentice."
  verdict: right
  opening: "Seat a new patron in any empty space and take"
- game: luthier
  style: plain
  ask: "What satisfies a secondary requirement?"
  answer: "A repair or instrument of the shown family, or a performance of the shown era."
  verdict: right
  opening: "A patron's primary requirement takes only a finished instrument of"
- game: luthier
  style: loose
  ask: "what if my customer gets fed up and walks off"
  answer: "You lose 3 prestige per unmet requirement, never going below 0."
  verdict: right
  opening: "A patron who runs out of patience leaves, and you"
- game: luthier
  style: loose
  ask: "how long will the rich ppl wait for their order"
  answer: "About three rounds, and meeting a requirement resets their patience."
  verdict: wrong
  opening: "A patron waits about three rounds"
- game: luthier
  style: plain
  ask: "How do I steal a First Chair?"
  answer: "Have more repair and performance tokens there, or place an instrument token, which outranks them."
  verdict: right
  opening: "A First Chair is stolen by whoever has more"
- game: luthier
  style: plain
  ask: "Which instrument has two chairs?"
  answer: "The Violin."
  verdict: right
  opening: "The violin has two chairs in the pit, and you"
- game: luthier
  style: loose
  ask: "bad roll, can i try again"
  answer: "You may re-roll one die once you have the first Performance track step."
  verdict: wrong
  opening: "From the first step of the Performance track you may re-roll"
- game: luthier
  style: plain
  ask: "How do I get a specialist?"
  answer: "Reach the third step of the Performance track."
  verdict: right
  opening: "You get a specialist by reaching a track step that"
- game: luthier
  style: plain
  ask: "What does the first Craft step unlock?"
  answer: "Roughing two instruments in one action."
  verdict: right
  opening: "The first step of the Craft track lets one worker"
- game: luthier
  style: plain
  ask: "What happens at the end of a round?"
  answer: "Turn order updates, workers return, prices change, tier I cards leave, and rows shift and refill."
  verdict: right
  opening: "At the end of a round the Balcony sets the"
- game: luthier
  style: plain
  ask: "How many points are five First Chairs worth in a solo game?"
  answer: "6 points."
  verdict: wrong
  opening: "First Chairs score at the end by how many you hold"
- game: luthier
  style: loose
  ask: "do half built instruments count for anything at the end"
  answer: "Each card on the Finishing Bench scores half its points, rounded up."
  verdict: right
  opening: "Unfinished instruments never lose you points: each on your Finishing"
- game: luthier
  style: loose
  ask: "is leftover cash worth anything"
  answer: "1 point per 10 leftover money, materials, inspiration and apprentices together."
  verdict: right
  opening: "At the end you score 1 prestige for every 10"
- game: luthier
  style: plain
  ask: "What is the tiebreaker at the end of the game?"
  answer: "Most money remaining after the leftovers exchange, then the win is shared."
  verdict: right
  opening: "A tie in the final score goes to the player"
- game: luthier
  style: plain
  ask: "How are goals scored?"
  answer: "At the end each goal scores the best level you met."
  verdict: right
  opening: "You keep 2 secret goals from setup, and at the"
- game: luthier
  style: loose
  ask: "does the computer have to pay for stuff"
  answer: "No, the AI uses no money, materials, inspiration or apprentices."
  verdict: right
  opening: "The AI never uses money, materials, inspiration or apprentices, so"
- game: luthier
  style: plain
  ask: "How is the AI's skill at a location worked out?"
  answer: "Its worker's value plus that location's priority track."
  verdict: right
  opening: "The AI's skill at a location is its worker's number"
- game: luthier
  style: loose
  ask: "how does the bot decide where to go"
  answer: "It reveals its top action card and places its top hidden worker at the location shown."
  verdict: right
  opening: "To place a worker for the AI, turn over its"
- game: luthier
  style: plain
  ask: "In what order does the AI resolve its locations?"
  answer: "Highest priority track first, ties top to bottom, with the Workbench last."
  verdict: right
  opening: "The AI opens its locations from the highest priority tracker"
- game: luthier
  style: plain
  ask: "What happens if the AI draws the Salon card with two patrons already?"
  answer: "The card is discarded for the round and the worker goes to its workbench."
  verdict: right
  opening: "The AI holds at most 2 waiting patrons, 2 unfinished"
- game: luthier
  style: loose
  ask: "does the robot roll dice for concerts"
  answer: "No, it adds its worker, its Perform track and the number on its action card."
  verdict: right
  opening: "The AI rolls no dice: its performance total is its"
- game: luthier
  style: plain
  ask: "Which repairs can the AI do with a level 1 card?"
  answer: "Only those worth 2 prestige."
  verdict: right
  opening: "The AI repairs for free, but its level 1 Repair"
- game: luthier
  style: plain
  ask: "Where does the AI put its tokens in the pit?"
  answer: "An empty First Chair, else one it can steal, else the spot with fewest repair and performance tokens."
  verdict: right
  opening: "The AI puts its token in an empty First Chair"
- game: luthier
  style: plain
  ask: "Does the AI rough and finish separately?"
  answer: "No, it makes a whole instrument in one action per workbench worker."
  verdict: right
  opening: "Each worker at the AI's Workbench makes a whole instrument"
- game: luthier
  style: plain
  ask: "When do the AI's action cards upgrade?"
  answer: "In upkeep, level 1 with a worker of 2+ on it and level 2 with a worker of 3+."
  verdict: right
  opening: "In upkeep, the AI's level 1 action card is upgraded"
- game: luthier
  style: plain
  ask: "What does the AI score at the end of the game?"
  answer: "First Chairs, its Goals Track, and half points rounded up for unfinished instruments assigned to patrons."
  verdict: right
  opening: "At the end the AI adds its First Chairs, its"
- game: luthier
  style: loose
  ask: "solo is too easy how do i make it tougher"
  answer: "Let the AI score your missed goal levels, and keep extra goals."
  verdict: right
  opening: "To make the solo game harder, let the AI score"
- game: luthier
  style: plain
  ask: "Who goes first in a solo game?"
  answer: "The AI if its guild card number is equal to or lower than your family number, otherwise you."
  verdict: right
  opening: "The AI goes first in round 1 if its guild"
- game: luthier
  style: loose
  ask: "how do i beat the computer, whats the win condition"
  answer: "Have more points than the AI after final scoring."
  verdict: right
  opening: "To beat the AI you need more prestige than it"
- game: luthier
  style: plain
  ask: "When can the AI search a deck?"
  answer: "With certain level 2 or 3 cards, when a patron has an unmet requirement and no matching card is showing."
  verdict: right
  opening: "With a level 2 or 3 Guild, Perform or Repair"
- game: luthier
  style: loose
  ask: "does the bot get the freebies from chairs"
  answer: "No, the AI ignores pit bonuses."
  verdict: right
  opening: "The AI ignores skill bonuses, chair bonuses, patrons' gifts and"
- game: luthier
  style: plain
  ask: "What does the AI do at its workbench with no instruments?"
  answer: "It draws the top instrument card and places it by the Guild rules."
  verdict: right
  opening: "With none to make, a worker at the AI's Workbench"
- game: luthier
  style: loose
  ask: "whats the black dice for"
  answer: "From the second Performance step it replaces one white die when you perform."
  verdict: right
  opening: "The black die, from the second step of the Performance"
- game: luthier
  style: loose
  ask: "are my objectives secret"
  answer: "Yes, goals are secret."
  verdict: right
  opening: "You keep 2 secret goals from setup, and at the"
- game: luthier
  style: plain
  ask: "What does the first Reputation step give?"
  answer: "One apprentice."
  verdict: right
  opening: "You move one step up the Reputation track each time"
- game: luthier
  style: plain
  ask: "What does the AI do at the Balcony with a level 3 card?"
  answer: "It takes a turn order place and claims the highest available level of its next award."
  verdict: right
  opening: "At the Balcony the AI takes a place in the"
- game: luthier
  style: loose
  ask: "cant afford any repair, is my worker wasted"
  answer: "No, take 2 wood instead, and any skill bonus still applies."
  verdict: right
  opening: "If you cannot afford or do not want anything where"
- game: luthier
  style: loose
  ask: "i gave something to chopin, what happens to his cube"
  answer: "His patience cube resets to the leftmost space, with no gift."
  verdict: right
  opening: "Meeting a requirement resets that patron's patience cube to the"
- game: luthier
  style: loose
  ask: "can i peek at the computers chips"
  answer: "No, its worker numbers stay hidden until revealed."
  verdict: right
  opening: "The AI's workers are shuffled and placed face down, so"
- game: luthier
  style: loose
  ask: "do prices stay the same all game"
  answer: "No, market prices change at the end of every round."
  verdict: right
  opening: "Prices change every round, when a new market card is"
- game: luthier
  style: plain
  ask: "Does the AI get skill bonuses at locations?"
  answer: "No, it ignores them all."
  verdict: right
  opening: "The AI ignores skill bonuses, chair bonuses, patrons' gifts and"
- game: luthier
  style: plain
  ask: "What are the four instrument families?"
  answer: "Strings, winds, percussion and keyboard."
  verdict: right
  opening: "The four families of instrument are strings, winds, percussion and"
- game: luthier
  style: loose
  ask: "why bother sending a high number to repair"
  answer: "It acts earlier, and skill 4+ gains a Craft step."
  verdict: wrong
  opening: "With skill 4 or more at Repair"
- game: luthier
  style: loose
  ask: "what happens to the cards nobody took"
  answer: "At round end tier I cards leave, the rest shift down and the rows refill."
  verdict: right
  opening: "At the end of the round, untaken tier I cards"
- game: bruges
  style: plain
  ask: "How many cards do I draw up to?"
  answer: "Five."
  verdict: right
  opening: "At the start of each round you draw until you"
- game: bruges
  style: plain
  ask: "When does the game end?"
  answer: "When a pile runs out: that round if in phase 1, the next round if in phase 3."
  verdict: right
  opening: "There is no fixed number of rounds: if a draw"
- game: bruges
  style: plain
  ask: "What happens when a die shows 5 or 6?"
  answer: "Everyone gets a threat of that colour."
  verdict: right
  opening: "Each die showing 5 or 6 gives every player one"
- game: bruges
  style: loose
  ask: "i have 3 of the same bad token what hapens"
  answer: "That disaster strikes you and the three markers go back."
  verdict: right
  opening: "Threats come from dice that show 5 or 6: one"
- game: bruges
  style: plain
  ask: "What does the blue threat do?"
  answer: "The third one takes all your workers."
  verdict: right
  opening: "A flood, the third blue threat, makes you lose all"
- game: bruges
  style: loose
  ask: "which disaster takes all my money"
  answer: "The yellow one, on its third marker."
  verdict: right
  opening: "A raid, the third yellow threat, makes you lose all"
- game: bruges
  style: plain
  ask: "What does the plague do?"
  answer: "The third brown threat costs you one person."
  verdict: right
  opening: "Plague, the third brown threat, makes you discard one recruited"
- game: bruges
  style: loose
  ask: "my house burned down what about the guy inside"
  answer: "The person returns to your hand."
  verdict: right
  opening: "When a house burns, the person in it goes back"
- game: bruges
  style: plain
  ask: "How much does a reputation step cost?"
  answer: "The sum of the 1s and 2s rolled, in guilders."
  verdict: right
  opening: "One step of reputation costs the sum of all the"
- game: bruges
  style: loose
  ask: "im broke how do i get cash"
  answer: "Play a card for guilders equal to the die of its colour."
  verdict: right
  opening: "Play a card to take as many guilders as the"
- game: bruges
  style: plain
  ask: "What does it cost to build a house?"
  answer: "A card and one worker of that card's colour."
  verdict: right
  opening: "To build a house, lay any card face down and"
- game: bruges
  style: loose
  ask: "do i need somewhere to put a person before hiring"
  answer: "Yes, an empty house."
  verdict: right
  opening: "A house holds one person, and you need an empty"
- game: bruges
  style: plain
  ask: "How many points is a person worth?"
  answer: "A third of their cost."
  verdict: right
  opening: "Persons cost 0, 3, 6, 9 or 12 guilders, as"
- game: bruges
  style: plain
  ask: "Do I score for returning a threat?"
  answer: "Yes, 1 point."
  verdict: right
  opening: "To get rid of a threat, play a card of"
- game: bruges
  style: plain
  ask: "What does the laurel icon mean?"
  answer: "The person's effect applies at the end of the game."
  verdict: right
  opening: "A laurel means that the person scores the bonus on"
- game: bruges
  style: loose
  ask: "how often can i use the ones with the little man symbol"
  answer: "Once a round, usually for a worker of the stated colour."
  verdict: right
  opening: "A person with the worker icon can be used once"
- game: bruges
  style: plain
  ask: "Can I lose a majority marker once it is turned?"
  answer: "No, it stays turned for good."
  verdict: right
  opening: "A turned majority marker is yours for good, and a"
- game: bruges
  style: plain
  ask: "Does a tie count for a majority?"
  answer: "No, you need a strict lead, unless you have the Judge."
  verdict: right
  opening: "A tie for a majority turns nobody's marker, since you"
- game: bruges
  style: loose
  ask: "what do i get for digging all the way to the end"
  answer: "Finishing a canal earns the top statue."
  verdict: right
  opening: "Completing all five spaces of a canal wins the best"
- game: bruges
  style: plain
  ask: "Do I keep my statue if the canal is damaged?"
  answer: "Yes, but rebuilding gives no second one."
  verdict: right
  opening: "A statue is yours for good, even if its canal"
- game: bruges
  style: plain
  ask: "What counts in final scoring?"
  answer: "Persons, houses, laurels, majorities, canals at their third space, statues and reputation."
  verdict: right
  opening: "The most points wins: at the end, add your persons,"
- game: bruges
  style: loose
  ask: "we ended on the same score who wins"
  answer: "The one with more guilders."
  verdict: right
  opening: "A tie in the final score goes to the seat"
- game: bruges
  style: plain
  ask: "How many points is each majority worth?"
  answer: "4."
  verdict: right
  opening: "At the end of each round, a seat with more"
- game: bruges
  style: plain
  ask: "Do pets count as persons?"
  answer: "No, they have a majority of their own."
  verdict: right
  opening: "A pet is not a person, so it does not"
- game: bruges
  style: plain
  ask: "What does the Alchemist do?"
  answer: "It gives you 6 guilders."
  verdict: right
  opening: "Alchemist: colour yellow (stand-in); price 3 (stand-in); effect take 6"
- game: bruges
  style: plain
  ask: "When does the Automa draw its cards?"
  answer: "In phase 2, after the dice, threats and reputation."
  verdict: right
  opening: "The Automa fills its hand to 5 in phase 2,"
- game: bruges
  style: loose
  ask: "does the bot care about colours"
  answer: "Only when it takes guilders."
  verdict: right
  opening: "The Automa never needs to match the colour of a"
- game: bruges
  style: plain
  ask: "When does the Automa advance on the reputation track?"
  answer: "When it costs 4 guilders or less."
  verdict: right
  opening: "The Automa buys a step of reputation whenever it costs"
- game: bruges
  style: plain
  ask: "Which pile does the Automa draw from?"
  answer: "The one whose top card has the higher pip value, the left on a tie."
  verdict: right
  opening: "After the dice, the Automa draws one card at a"
- game: bruges
  style: plain
  ask: "What is pip value?"
  answer: "The number on the die matching the card's colour."
  verdict: right
  opening: "A card's pip value is the number showing on the"
- game: bruges
  style: loose
  ask: "which card does the computer throw away"
  answer: "Its least valuable: lowest pip value, then lowest points, then least valuable icon."
  verdict: right
  opening: "The Automa discards its least valuable card (lowest pip value,"
- game: bruges
  style: plain
  ask: "What is the Automa die for?"
  answer: "It picks the scenario the Automa follows that round."
  verdict: right
  opening: "The Automa's die is rolled once a round, on its"
- game: bruges
  style: plain
  ask: "Which person does the Automa recruit?"
  answer: "The highest-scoring it can afford, then the best icon, then the least valuable card."
  verdict: right
  opening: "The Automa recruits the person with the most points that"
- game: bruges
  style: loose
  ask: "the bot just removed 2 threats in one go is that right"
  answer: "Yes, it discards all markers of one colour for 1 point each."
  verdict: right
  opening: "With one card, the Automa returns all its threats of"
- game: bruges
  style: plain
  ask: "What is the Inn variant?"
  answer: "Once a round the Automa sets a laurel card from its hand in the Inn and draws a replacement."
  verdict: right
  opening: "In the Inn variant, after filling its hand each round,"
- game: bruges
  style: loose
  ask: "when does the ai stop grabbing money"
  answer: "It skips taking guilders when it has 7 or more."
  verdict: right
  opening: "The Automa takes guilders only if it has fewer than"
- game: bruges
  style: loose
  ask: "are empty houses worth anything"
  answer: "Yes, every house scores 1 point."
  verdict: right
  opening: "Each house scores 1 point at the end, whether or"
- game: bruges
  style: plain
  ask: "How does an unfinished canal score?"
  answer: "3 points if it reaches its third space."
  verdict: right
  opening: "Each canal with at least 3 tokens scores 3 points"
- game: bruges
  style: loose
  ask: "can i use any card to build the waterway"
  answer: "No, its colour must match the next canal space."
  verdict: right
  opening: "To build a canal token, play a card that matches"
- game: bruges
  style: loose
  ask: "can a dog and a person live in the same house"
  answer: "Yes, a house holds one person and one pet."
  verdict: right
  opening: "A house holds one pet as well as one person."
