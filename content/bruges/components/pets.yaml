# Pets, for the variant. All are stand-ins. A pet's effect can be used once a round.
cat: {name: Cat, colour: brown, price: 3, effect: return 1 brown threat}
dog: {name: Dog, colour: yellow, price: 3, effect: return 1 yellow threat}
goose: {name: Goose, colour: red, price: 3, effect: return 1 red threat}
otter: {name: Otter, colour: blue, price: 3, effect: "if blue high, 2 workers"}
parrot: {name: Parrot, colour: purple, price: 0, effect: draw and discard 1}
magpie: {name: Magpie, colour: blue, price: 3, effect: steal 1 guilder}
donkey: {name: Donkey, colour: brown, price: 6, effect: 1 worker}
hen: {name: Hen, colour: yellow, price: 0, effect: 1 guilder}
peacock: {name: Peacock, colour: purple, price: 6, effect: "if purple high, 2 points"}
monkey: {name: Monkey, colour: red, price: 0, effect: "pay 1 worker, 2 guilders"}
