"""A small chapter that uses every kind of step."""

from rehearsal.lesson import LessonRun, Progress, read_lesson

CHAPTER = """---
format: 2
title: Gather, then build
game: luthier
order: 10
minutes: 4
rules: [turn]
drills: [gather-first]
positions:
  start:
    round: 2
    you: {has: 1 animal, market: yes, roughing: [viola], workers: [1 roughing, 3 repair]}
  guild:
    round: 3
    you: {workers: [1 roughing, 3 finishing]}
    ai: {guild: paris, workers: [2 guild]}
    rows: {guild: [viola, spinet, oboe]}
---

## Cost

Ask: How much wood must you find?
Answer: viola.rough.wood - you.wood
Because: It takes {viola.rough}.
Drill: gather-first

## Plan

Choose: Which plan?
Options: "free" = On my own; "led" = Step by step

## Led

When: chose.plan is "led"
Goal: Get some wood.
Intro: You have none.
Play: open repair; instead

Open Repair, and take the wood.

Why: Repair gives wood.

Hint: Look at Repair.

## Build

Rule: turn
Goal: Rough out the {viola} this round.
Until: you.finishing has viola or round > start.round
Mark: you.finishing has viola
Play: open repair; instead; open roughing; rough viola; pay?
Note: played has "open roughing" and you.wood is 0 => You came too early.
Missed: You ended with {you.wood} wood.

Off you go.

## Predict

Position: guild
Watch: open roughing
Ask: Which card will it take?
Options: row.guild
Answer: after.ai.took

## End

That is all.
"""


def written(folder, text=CHAPTER):
    path = folder / "lessons" / "gather.md"
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, "utf-8")
    return path


def started(folder, *typed, text=CHAPTER):
    run = LessonRun.start(read_lesson(written(folder, text)), progress=Progress())
    for each in typed:
        run.play(each) if each else run.do()
    return run
