# The performance dice: how many are rolled, and the faces of each colour. White and black
# faces are notes; purple faces are goods. A field in no source list is a stand-in.

count: 2
white: [0, 1, 1, 2, 2, 3]
black: [1, 1, 2, 2, 3, 4]
purple: [2 animal, 1 wood, 1 metal, $3, 1 prestige, 2 prestige]
printed: [count]
