# Public awards. Reach an entry of `needs` in the `measure` to claim the matching entry of
# `prestige`. A field in no source list is a stand-in: so are the titles after the numbers.

a1: {name: A1 Busy Workshop, measure: instruments, needs: [1, 3, 5, 7], prestige: [4, 5, 6, 9]}
a2: {name: A2 Toast of the Town, measure: performances, needs: [1, 4, 7], prestige: [4, 5, 8]}
a3: {name: A3 Trusted Mender, measure: repairs, needs: [1, 3, 5, 7], prestige: [4, 5, 6, 8]}
a4: {name: A4 Wide Circle, measure: patron_types, needs: [1, 2, 3, 4], prestige: [1, 5, 6, 9],
  printed: [measure, needs.1, prestige.1]}
a5: {name: A5 Master of All, measure: instrument_families, needs: [1, 3, 4], prestige: [4, 5, 8]}
a6: {name: A6 Lifelong Student, measure: steps, needs: [3, 7, 12, 16], prestige: [4, 5, 6, 8]}
a7: {name: A7 Front Row, measure: first_chairs, needs: [2, 4, 7, 9], prestige: [4, 5, 6, 9]}
a8: {name: A8 Full Order Book, measure: patrons, needs: [1, 3, 6], prestige: [4, 5, 9]}
