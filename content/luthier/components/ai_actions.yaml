# The solo AI's action cards. In upkeep each card used lowers the trackers in `lowers` by 2,
# then raises each entry of `raises` by 1. A value that claims no source is a stand-in.
# The icons of N1, N5, N12 and N17 together must give the booklet's upkeep example.
n1:
  name: N1
  action: salon
  level: 1
  lowers: [salon]
  raises: [perform]
  printed: [name]
  derived: [action, level]
n2:
  name: N2
  action: salon
  level: 2
  lowers: [salon]
  raises: [guild, repair]
  printed: [name]
  derived: [action, level]
n3:
  name: N3
  action: salon
  level: 3
  lowers: [salon]
  raises: [guild, perform, repair]
  derived: [name, action, level]
n4:
  name: N4
  action: perform
  level: 1
  adds: 7
  lowers: [perform]
  raises: [salon]
  derived: [name, action, level]
n5:
  name: N5
  action: perform
  level: 2
  adds: 9
  lowers: [perform]
  raises: [salon, salon]
  printed: [name, adds]
  derived: [action, level]
n6:
  name: N6
  action: perform
  level: 3
  adds: 12
  lowers: [perform]
  raises: [salon, balcony, repair, guild]
  printed: [name]
  derived: [action, level]
n7:
  name: N7
  action: repair
  level: 1
  lowers: [repair]
  raises: [guild, perform]
  derived: [name, action, level]
n8:
  name: N8
  action: repair
  level: 2
  lowers: [repair]
  raises: [balcony, perform]
  derived: [name, action, level]
n9:
  name: N9
  action: repair
  level: 3
  lowers: [repair]
  raises: [guild, balcony, perform, salon]
  derived: [name, action, level]
n10:
  name: N10
  action: guild
  level: 1
  lowers: [guild]
  raises: [repair, perform]
  derived: [name, action, level]
n11:
  name: N11
  action: guild
  level: 2
  lowers: [guild]
  raises: [salon, repair]
  derived: [name, action, level]
n12:
  name: N12
  action: guild
  level: 3
  lowers: [guild]
  raises: [perform, repair]
  printed: [name]
  derived: [action, level]
n13:
  name: N13
  action: balcony
  level: 1
  lowers: [balcony]
  raises: [perform, repair]
  derived: [name, action, level]
n14:
  name: N14
  action: balcony
  level: 2
  lowers: [balcony]
  raises: [salon, guild]
  printed: [name]
  derived: [action, level]
n15:
  name: N15
  action: balcony
  level: 3
  lowers: [balcony]
  raises: [repair, salon, perform, guild]
  derived: [name, action, level]
n16:
  name: N16
  action: workbench
  level: 1
  raises: [balcony]
  derived: [name, action, level]
n17:
  name: N17
  action: workbench
  level: 2
  raises: [guild]
  printed: [name]
  derived: [action, level]
n18:
  name: N18
  action: workbench
  level: 3
  raises: [guild, balcony, repair, salon]
  derived: [name, action, level]
