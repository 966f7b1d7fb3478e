title: Who goes first?
game: luthier
order: 40
rule: priority
related: [planning, apprentices]
place: salon
text: >
  The AI is already at the Salon, and wants {paganini} as much as you do. Its workers go up to
  {solo.workers.3}, and its tracker adds {ai.tracker.salon} there. You have one worker left to place.
goal: Be the one who takes {paganini}.
position:
  phase: planning
  first: ai
  you:
    has: 1 apprentice
    workers: [1 balcony, 3 guild]
  ai:
    tracker: {salon: 2}
    instruments: [violin]
    workers: [3 salon, 1 workbench, 2 workbench]
  rows: {salon: [paganini, la-guerre, ludwig-ii]}
solved_when: you.patrons has paganini
failed_when: ai.patrons has paganini or round > 2
hints:
  - Work out the most skill that the AI could have there.
  - In a tie, the worker placed earlier acts first.
solution: [place 5+1 salon, take paganini, space left]
why: Matching a worker who got there first is not enough. You have to beat their skill.
