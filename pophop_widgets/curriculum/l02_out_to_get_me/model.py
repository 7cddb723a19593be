"""Lesson 2's sums: a short run is wild, and a long run settles on the chance."""

from fractions import Fraction
from random import Random

from ...engine.dice import ACTION_DIE
from ...pictures.charts import percent
from ..shared.poisons import POISON, poisons

ROLLS, CHILDREN, UNLUCKY = 10, 30, 5  # a child with five POISONs or more feels picked on
FACES = {face.upper(): Fraction(ACTION_DIE.count(face), len(ACTION_DIE)) for face in ACTION_DIE}
TWO = poisons([2], ROLLS)
SOMEONE_IS_UNLUCKY = 1 - poisons(range(UNLUCKY), ROLLS) ** CHILDREN
SAMS = ["pop", "poison", "poison", "move", "blank", "pop", "unpop", "poison", "pop", "move"]
MADE_UP_ROLLS = [Random(child).choices(ACTION_DIE, k=ROLLS) for child in range(CHILDREN)]
MADE_UP = [rolls.count("poison") for rolls in MADE_UP_ROLLS]
FRIENDS = [0, 5, 2]
FRIENDS_ROLLS = [MADE_UP_ROLLS[MADE_UP.index(count)] for count in FRIENDS]
JOS = MADE_UP_ROLLS[MADE_UP.index(UNLUCKY)]
IN_100 = {
    "Fewer than 20 POISONs": poisons(range(20), 100),
    "Exactly 20 POISONs": poisons([20], 100),
    "More than 20 POISONs": 1 - poisons(range(21), 100),
}
BAD_LUCK = {
    "Ava: 4 or more in 10 rolls": 1 - poisons(range(4), 10),
    "Ben: 20 or more in 50 rolls": 1 - poisons(range(20), 50),
}

poison_chance = POISON
exactly_two = f"{float(TWO):.0%}"
children_with_two = round(CHILDREN * TWO)
unlucky_classes = f"{float(SOMEONE_IS_UNLUCKY):.0%}"
sams_share = Fraction(SAMS.count("poison"), len(SAMS))
friends_share = Fraction(sum(FRIENDS), ROLLS * len(FRIENDS))
made_up_counts = ", ".join(map(str, MADE_UP))
made_up_twos, made_up_most = MADE_UP.count(2), max(MADE_UP)
poisons_in_300 = 300 * POISON
least_likely_in_100 = min(IN_100, key=IN_100.__getitem__)
fewer_than_20, exactly_20, more_than_20 = (f"{float(each):.0%}" for each in IN_100.values())
likelier_unlucky = max(BAD_LUCK, key=BAD_LUCK.__getitem__)
avas_chance, bens_chance = map(percent, BAD_LUCK.values())
lumpy_share = Fraction(400, 1000)
