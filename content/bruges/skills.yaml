# The skills of a first whole game, the most pressing first. See docs/reference/lessons.md.

- id: threats
  title: Returning a threat in time
  tips:
    - when: asking is "turn" and you.dangers.count > 0 and can has "threat"
      say: >
        You are one threat from a strike in {you.dangers}. A card of that colour returns a threat,
        and scores too.
  shown: last has "threat" and after.you.dangers.count < you.dangers.count

- id: reputation
  title: Buying cheap reputation
  tips:
    - when: asking is "reputation" and can has "advance" and you.step_cost <= automa.reputation_limit
      say: >
        This step is cheap at ƒ{you.step_cost}, and reputation scores at the end. The Automa buys
        at up to ƒ{automa.reputation_limit}.
  shown: last has "advance" and you.step_cost <= automa.reputation_limit

- id: recruiting
  title: Filling a house
  tips:
    - when: asking is "turn" and you.empty_houses > 0 and can has "recruit"
      say: You have an empty house, and can pay to recruit. A person scores at the end, and helps you.
    - when: asking is "turn" and you.houses is 0 and can has "house"
      say: A person needs an empty house. Build one with a card that you do not want to recruit.
  shown: last has "recruit"

- id: guilders
  title: Taking guilders on a high die
  tips:
    - when: asking is "turn" and you.best_take > you.guilders and you.best_take >= high_die
      say: One of your cards would take ƒ{you.best_take}. Take guilders while its die is high.
  shown: last has "guilders" and gains.guilders >= high_die

- id: canals
  title: Building a canal
  rounds: 3
  tips:
    - when: >
        asking is "turn" and can has "canal"
        and you.left_canal < numbers.canal_scores_at and you.right_canal < numbers.canal_scores_at
      say: >
        One of your cards fits a canal. A canal of {numbers.canal_scores_at} tokens scores
        {numbers.canal_points} points, so keep to one side.
  shown: last has "canal"
