# Fixed openings for lessons. `families`, `patrons` and `instruments` are in seat order: blue,
# red, green, yellow. Each row lists the card furthest from the deck first.

rehearsal:
  name: The Rehearsal
  families: [broadwood, amati, erard, guadagnini]
  patrons: [pachelbel, chopin, waldstein, caccini]
  instruments: [cello, timpani, viola, transverse-flute]
  salon: [tchaikovsky, paganini, ludwig-ii, la-guerre]
  guild: [baroque-guitar, bassoon, double-bass, harpsichord]
  perform: [p1, p5, p12, p7]
  repair: [r11, r23, r15, r1]
  awards: [a8, a4, a3, a7]
  printed: [name, families, patrons, instruments, awards]
  derived: [salon, guild, perform, repair]
