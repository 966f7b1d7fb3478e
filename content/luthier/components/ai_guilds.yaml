# The solo guild cards. `eras`, `families` and `awards` list the AI's first choice first;
# `raises` sets its tracker at the start. A value that claims no source is a stand-in.
cremona:
  name: Cremona
  number: 1
  eras: [baroque, classical, romantic]
  families: [strings, keyboard, winds, percussion]
  awards: [left, middle, right]
  raises: [guild, guild, repair]
  printed: [name]
nuremberg:
  name: Nuremberg
  number: 3
  eras: [baroque, romantic, classical]
  families: [winds, percussion, strings, keyboard]
  awards: [middle, left, right]
  raises: [repair, repair, guild]
vienna:
  name: Vienna
  number: 4
  eras: [classical, romantic, baroque]
  families: [winds, strings, keyboard, percussion]
  awards: [left, right, middle]
  raises: [perform, perform, salon]
paris:
  name: Paris
  number: 5
  eras: [romantic, classical, baroque]
  families: [keyboard, winds, percussion, strings]
  awards: [right, left, middle]
  raises: [salon, salon, balcony]
london:
  name: London
  number: 7
  eras: [classical, baroque, romantic]
  families: [keyboard, strings, percussion, winds]
  awards: [middle, right, left]
  raises: [balcony, balcony, perform]
leipzig:
  name: Leipzig
  number: 8
  eras: [romantic, baroque, classical]
  families: [percussion, strings, winds, keyboard]
  awards: [right, middle, left]
  raises: [salon, perform, repair]
