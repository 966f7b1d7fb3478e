# Pets, for the variant. All are stand-ins. A pet's effect can be used once a round.
# The published 17 are reported to have no effect, so ours have none. A pack can give them one.
cat: {name: Cat, colour: brown, price: 3, effect: no effect, reported: [effect]}
dog: {name: Dog, colour: yellow, price: 3, effect: no effect, reported: [effect]}
goose: {name: Goose, colour: red, price: 3, effect: no effect, reported: [effect]}
otter: {name: Otter, colour: blue, price: 3, effect: no effect, reported: [effect]}
parrot: {name: Parrot, colour: purple, price: 0, effect: no effect, reported: [effect]}
magpie: {name: Magpie, colour: blue, price: 3, effect: no effect, reported: [effect]}
donkey: {name: Donkey, colour: brown, price: 6, effect: no effect, reported: [effect]}
hen: {name: Hen, colour: yellow, price: 0, effect: no effect, reported: [effect]}
peacock: {name: Peacock, colour: purple, price: 6, effect: no effect, reported: [effect]}
monkey: {name: Monkey, colour: red, price: 0, effect: no effect, reported: [effect]}
rabbit: {name: Rabbit, colour: brown, price: 0, effect: no effect, reported: [effect]}
dove: {name: Dove, colour: blue, price: 0, effect: no effect, reported: [effect]}
goat: {name: Goat, colour: yellow, price: 6, effect: no effect, reported: [effect]}
ferret: {name: Ferret, colour: red, price: 3, effect: no effect, reported: [effect]}
falcon: {name: Falcon, colour: purple, price: 3, effect: no effect, reported: [effect]}
pony: {name: Pony, colour: blue, price: 6, effect: no effect, reported: [effect]}
hedgehog: {name: Hedgehog, colour: red, price: 6, effect: no effect, reported: [effect]}
