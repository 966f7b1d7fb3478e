# The skills of a first whole game, the most pressing first. See docs/reference/lessons.md.

- id: patrons
  title: Completing a patron
  tips:
    - when: asking is "place" and plan.patron.last_round is round and plan.unplaced is you.workers.count
      say: >
        {plan.patron.card} leaves after this round, unless you meet a requirement. Type plan to see
        what would do.
    - when: asking is "give"
      say: Give the card to a patron now. You cannot later. Meet all their needs to complete them.
    - when: asking is "guild" and plan.wanted.guild.count > 0
      say: "Take a card that a patron wants: {plan.wanted.guild}."
    - when: asking is "perform" and plan.wanted.perform.count > 0
      say: "A patron would like to hear: {plan.wanted.perform}."
    - when: asking is "repair" and plan.wanted.repair.count > 0
      say: "A patron would like to see mended: {plan.wanted.repair}."
  shown: after.you.completed.count > you.completed.count

- id: gathering
  title: Gathering before a bench
  tips:
    - when: >
        asking is "turn" and plan.sent has "roughing" and you.roughing.count > 0
        and plan.roughing.ready is "no"
      say: >
        You are {plan.roughing.short} short to rough out the {plan.roughing.card}. Get that before
        you open the bench.
    - when: >
        asking is "turn" and plan.sent has "finishing" and you.finishing.count > 0
        and plan.finishing.ready is "no"
      say: >
        You are {plan.finishing.short} short to finish the {plan.finishing.card}. Get that before you
        open the bench.
  shown: >
    last has "open roughing" and plan.roughing.ready is "yes" and plan.gathered is "yes"
    or last has "open finishing" and plan.finishing.ready is "yes" and plan.gathered is "yes"

- id: buying
  title: Buying only what you need
  tips:
    - when: asking is "market" and plan.short.materials > 0
      say: Your work ({plan.jobs}) needs {plan.short} more. Buy no more than you will use.
    - when: asking is "market" and plan.short.materials is 0 and plan.jobs.count > 0
      say: You hold the materials for your work ({plan.jobs}). Type plan before you buy ahead.
    - when: asking is "market" and plan.jobs.count is 0
      say: No worker of yours is waiting for materials. Type plan before you buy ahead.
  shown: last has "buy" and after.plan.surplus <= plan.surplus

- id: finishing
  title: Finishing an instrument
  tips:
    - when: asking is "place" and plan.places has "finishing"
      say: >
        The {plan.finishing.card} waits on your Finishing Bench. A worker there finishes it for
        {plan.finishing.cost}.
  shown: last has "finish"

- id: placing
  title: Placing with a plan
  rounds: 3
  tips:
    - when: asking is "place" and plan.places has "roughing"
      say: >
        A worker at your Roughing Bench can start the {plan.roughing.card}. That takes
        {plan.roughing.cost}.
    - when: asking is "place" and plan.places has "salon"
      say: You have no patron. A worker at the Salon can bring you one.
    - when: asking is "place" and plan.places has "guild"
      say: A patron wants an instrument that you do not have. The cards are at the Guild.
    - when: asking is "place" and plan.places has "perform"
      say: "Perform has music that a patron wants: {plan.wanted.perform}."
    - when: asking is "place" and plan.places has "repair"
      say: "Repair has work that a patron wants: {plan.wanted.repair}."
  shown: last has "place" and plan.places has target

- id: awards
  title: Claiming an award
  tips:
    - when: asking is "place" and plan.places has "balcony" and round < numbers.rounds
      say: >
        {plan.award.card} would pay {plan.award.worth} prestige at the Balcony. You claim it only once,
        so it may be worth waiting.
    - when: asking is "place" and plan.places has "balcony" and round is numbers.rounds
      say: This is your last chance to claim {plan.award.card}, for {plan.award.worth} prestige at the Balcony.
  shown: last has "claim"
