# The Automa's six scenario trees. All are stand-ins: with the published sheet, type in yours.
#
# Read a tree from the top. Follow each question's yes branch to its end, and then its no branch:
#   Can it recruit? yes: recruit, scenario 3; no: take guilders, scenario 2
#
# Or give each step a line, and refer to them by number, from 1. There are three kinds:
#   few-workers? yes 2, no 4   a question, and the step that each answer leads to
#   house, then 5              an action, done or skipped; without `then`, the next step follows
#   scenario 3                 a jump to the start of that tree
#
# Questions: can-house, can-recruit, empty-house, few-workers, too-dear, can-canal,
#            any-threats, few-guilders
# Actions:   house, recruit, canal, threat, workers, guilders

scenario-1:
  name: Builder
  roll: 1
  steps:
    - can-house? yes 2, no 4  # 1
    - house  # 2
    - recruit, then 7  # 3
    - empty-house? yes 3, no 5  # 4
    - workers  # 5
    - house, then 3  # 6
    - few-guilders? yes 8, no 9  # 7
    - guilders  # 8
    - scenario 3  # 9

scenario-2:
  name: Host
  roll: 2
  steps:
    - empty-house? yes 3, no 2  # 1
    - house  # 2
    - too-dear? yes 4, no 5  # 3
    - guilders  # 4
    - recruit  # 5
    - any-threats? yes 7, no 8  # 6
    - threat  # 7
    - scenario 1  # 8

scenario-3:
  name: Canal digger
  roll: 3
  steps:
    - can-canal? yes 3, no 2  # 1
    - guilders  # 2
    - canal  # 3
    - can-canal? yes 5, no 6  # 4
    - canal, then 7  # 5
    - guilders, then 8  # 6
    - scenario 4  # 7
    - scenario 6  # 8

scenario-4:
  name: Guardian
  roll: 4
  steps:
    - any-threats? yes 2, no 3  # 1
    - threat  # 2
    - can-recruit? yes 4, no 6  # 3
    - recruit  # 4
    - scenario 5  # 5
    - house  # 6
    - scenario 5  # 7

scenario-5:
  name: Banker
  roll: 5
  steps:
    - few-guilders? yes 2, no 3  # 1
    - guilders  # 2
    - can-recruit? yes 4, no 5  # 3
    - recruit  # 4
    - canal  # 5
    - few-workers? yes 7, no 8  # 6
    - scenario 6  # 7
    - scenario 2  # 8

scenario-6:
  name: Foreman
  roll: 6
  steps:
    - few-workers? yes 2, no 3  # 1
    - workers  # 2
    - can-house? yes 4, no 5  # 3
    - house  # 4
    - can-canal? yes 6, no 7  # 5
    - canal  # 6
    - scenario 2  # 7
