# Secret goals. At the end, the highest entry of `needs` reached in the `measure` scores the
# matching entry of `prestige`. All are stand-ins.

g1: {name: G1 String Maker, measure: instruments strings, needs: [1, 2, 3], prestige: [3, 7, 10]}
g2: {name: G2 Wind Maker, measure: instruments winds, needs: [1, 2, 3], prestige: [3, 7, 10]}
g3: {name: G3 Drum Maker, measure: instruments percussion, needs: [1, 2, 3], prestige: [5, 8, 11]}
g4: {name: G4 Keyboard Maker, measure: instruments keyboard, needs: [1, 2, 3], prestige: [5, 8, 11]}
g5: {name: G5 Curiosities, measure: instruments rare, needs: [1, 2, 3], prestige: [5, 9, 12]}
g6: {name: G6 Whole Orchestra, measure: instrument_families, needs: [2, 3, 4], prestige: [3, 6, 10]}
g7: {name: G7 Friend of Composers, measure: patrons composer, needs: [1, 2, 3], prestige: [4, 7, 10]}
g8: {name: G8 Friend of Performers, measure: patrons performer, needs: [1, 2, 3], prestige: [4, 7, 10]}
g9: {name: G9 Friend of Nobles, measure: patrons noble, needs: [1, 2, 3], prestige: [4, 7, 10]}
g10: {name: G10 Old School, measure: patrons baroque, needs: [1, 2, 3], prestige: [4, 7, 10]}
g11: {name: G11 Viennese Taste, measure: patrons classical, needs: [1, 2, 3], prestige: [4, 7, 10]}
g12: {name: G12 New Music, measure: patrons romantic, needs: [1, 2, 3], prestige: [4, 7, 10]}
g13: {name: G13 Baroque Desks, measure: pit_chairs baroque, needs: [2, 3, 4], prestige: [3, 6, 10]}
g14: {name: G14 Classical Desks, measure: pit_chairs classical, needs: [2, 3, 4], prestige: [3, 6, 10]}
g15: {name: G15 Romantic Desks, measure: pit_chairs romantic, needs: [2, 3, 5], prestige: [3, 6, 10]}
g16: {name: G16 Lead the Strings, measure: first_chairs strings, needs: [1, 2, 4], prestige: [3, 6, 10]}
g17: {name: G17 Lead the Winds, measure: first_chairs winds, needs: [1, 2, 3], prestige: [3, 6, 10]}
g18: {name: G18 Standing Ovations, measure: top_performances, needs: [2, 3, 5], prestige: [3, 5, 9]}
g19: {name: G19 Broad Repertoire, measure: performance_eras, needs: [1, 2, 3], prestige: [1, 3, 6]}
g20: {name: G20 Mend Anything, measure: repair_families, needs: [2, 3, 4], prestige: [3, 6, 10]}
g21: {name: G21 Steady Hands, measure: steps craft, needs: [3, 5, 6], prestige: [3, 6, 8]}
g22: {name: G22 Stage Presence, measure: steps performance, needs: [3, 5, 6], prestige: [2, 4, 6]}
g23: {name: G23 Expert Staff, measure: specialists, needs: [1, 2, 3], prestige: [3, 6, 9]}
g24: {name: G24 Nest Egg, measure: money, needs: [10, 20, 35], prestige: [3, 7, 11]}
