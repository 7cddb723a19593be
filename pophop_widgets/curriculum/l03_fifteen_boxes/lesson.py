"""Lesson 3: the throws of two dice, laid out as equally likely boxes."""

from ...engine.dice import ACTION_DIE, NUMBER_DIE, Die, chance
from ...teaching.ideas import Idea
from ...teaching.lesson import (
    Because,
    Explanation,
    Lesson,
    Mistake,
    Paper,
    Plan,
    Prediction,
    Question,
    Stage,
    Task,
)
from .colouring import ColourTheTurn, throws, turn_grid
from .race_of_totals import (
    GREEN,
    ColourTheTotals,
    FairByPoints,
    MakeItFair,
    ManyThrows,
    TheRace,
    blank_grid,
    owned_grid,
    total_chance,
    totals_of,
    track,
)

COIN = Die(["heads", "tails"])
GREENS = total_chance(*totals_of(GREEN))
CONTEST = {f"A total of {total}": total_chance(total) for total in (4, 5, 2)}
PUZZLES = {words.replace("**", ""): event for words, event in ColourTheTurn.events.items()}

LESSON = Lesson(
    "03-fifteen-boxes",
    "Fifteen boxes",
    "What can a turn bring?",
    level=1,
    parts=[
        "Two frogs have a race. They roll two number dice and add up the spots. "
        "Each die shows 1, 2 or 3.",
        Prediction(
            "guess",
            "Green hops on a total of 3 or 4. Orange hops on 2, 5 or 6. Who will hop more?",
            ["Green", "Orange", "Both the same"],
        ),
        Task(
            "race",
            "Play: the race of totals",
            "Roll until a frog wins. Race twice. Does one have **the edge**: a better chance?",
            TheRace,
            Paper(
                "Put a counter at the start of each lane. Roll the number die twice, add, "
                "and hop. Race twice. Who won?",
                "Either frog can win. Two races are too few to show who has the edge.",
                picture=track,
            ),
            after="guess",
        ),
        "## A box for every roll\n\n"
        "A few races cannot settle it. We need a map of all that two dice can do. "
        "Start with a Pop Hop turn.",
        Task(
            "grid",
            "Colour the grid",
            "Each box is one way for the dice to land. Each number is on two faces, "
            "so every box is equally likely. Roll a few times, then tap boxes to colour them.",
            ColourTheTurn,
            Paper(
                "Each box is one roll. Write the letter in every box where: "
                + "; ".join(
                    f"**{tag}** {words}" for tag, words in zip("ABCD", PUZZLES, strict=True)
                )
                + ".",
                "; ".join(
                    f"{tag}: {sum(event(*throw) for throw in throws(ACTION_DIE, NUMBER_DIE))} of 15"
                    for tag, event in zip("ABCD", PUZZLES.values(), strict=True)
                ),
                picture=turn_grid,
            ),
        ),
        Question(
            "and",
            "You roll both dice. What is the chance of POISON **and** a 3?",
            chance(lambda action, n: action == "poison" and n == 3, ACTION_DIE, NUMBER_DIE),
            [
                Mistake(
                    "8/15",
                    "You added. Needing both makes it harder, so the chance gets smaller.",
                    Idea.MISCOUNT,
                ),
                Mistake("7/15", "That is POISON or a 3. Here you need both.", Idea.MISCOUNT),
                Mistake("1/8", "There are 5 × 3 boxes, not 5 + 3.", Idea.MISCOUNT),
                Mistake("1/14", "That is one box against the rest. Count every box.", Idea.ODDS),
            ],
            ["Find the POISON column and the 3 row.", "How many boxes are in both?"],
            "The column and the row cross in one box of the fifteen. The chance is {answer}.",
            picture=turn_grid,
        ),
        Question(
            "or",
            "What is the chance of POISON **or** a 3, or both?",
            chance(lambda action, n: action == "poison" or n == 3, ACTION_DIE, NUMBER_DIE),
            [
                Mistake("8/15", "You counted one box twice. Can you find it?", Idea.MISCOUNT),
                Mistake("6/15", "The box with both POISON and 3 counts too.", Idea.MISCOUNT),
                Mistake("1/15", "That is both at once. Now either one will do.", Idea.MISCOUNT),
            ],
            ["Count the POISON column.", "Now add the boxes in the 3 row that are new."],
            "POISON has 3 boxes. The 3 row adds 4 new ones. That is 3/15 + 4/15 = {answer}.",
            picture=turn_grid,
        ),
        Task(
            "nine",
            "Map the race",
            "Two number dice make nine boxes. One die goes along the top, and one down the side.",
            ColourTheTotals,
            Paper(
                "Write the total in each box. Colour the boxes where Green hops.",
                "The rows are 2, 3, 4; 3, 4, 5; and 4, 5, 6. Green has five boxes of the nine.",
                picture=blank_grid,
            ),
            after="guess",
        ),
        Question(
            "four",
            "You roll two number dice. What is the chance of a total of 4?",
            total_chance(4),
            [
                Mistake("1/5", "There are five totals, but some have more boxes.", Idea.ALL_EQUAL),
                Mistake("2/9", "1 then 3 is one box. 3 then 1 is another.", Idea.ORDER),
                Mistake("1/9", "There is more than one way to make 4.", Idea.MISCOUNT),
            ],
            ["Find every box that makes 4.", "Put that count over the number of boxes."],
            "1 + 3, 2 + 2 and 3 + 1 all make 4. That is 3/9, which is {answer}.",
        ),
        Question(
            "six",
            "What is the chance of a total of 6?",
            total_chance(6),
            [
                Mistake("1/6", "There are nine boxes: 1 then 2 is not 2 then 1.", Idea.ORDER),
                Mistake("1/5", "The five totals are not equally likely.", Idea.ALL_EQUAL),
                Mistake("2/9", "3 then 3 is just one box, even if you swap it.", Idea.MISCOUNT),
            ],
            ["What must each die show?", "How many of the nine boxes is that?"],
            "Only 3 + 3 makes 6. It is one box of the nine, so the chance is {answer}.",
        ),
        Question(
            "least",
            "Which of these is **least** likely?",
            min(CONTEST, key=CONTEST.__getitem__),
            [
                Mistake("A total of 4", "That is the most likely total.", Idea.OPPOSITE),
                Mistake("A total of 5", "5 has two boxes: 2 then 3, and 3 then 2.", Idea.ORDER),
                Mistake(
                    "All the same", "Boxes are equally likely. Totals are not.", Idea.ALL_EQUAL
                ),
            ],
            ["Count the boxes for each total.", "Which has the fewest?"],
            "{answer} has one box. A 5 has two boxes, and a 4 has three.",
            options=[*CONTEST, "All the same"],
        ),
        Task(
            "throws",
            "Test the map",
            "Let the computer throw. Does it agree with your boxes?",
            ManyThrows,
            Paper(
                "Throw for the race 18 times, and tally who hops. Then add up the class. "
                "Does it agree with your boxes?",
                f"About {18 * GREENS} for Green and {18 * (1 - GREENS)} for Orange, in each 18.",
                [["Who hops", "Green", "Orange"], ["Tally", "", ""]],
            ),
            after="guess",
        ),
        Explanation(
            "why",
            "Who has the edge?",
            "Orange has more totals, but Green has more boxes. The middle totals can be made in "
            f"more ways. Green hops on **{GREENS}** of the throws, and Orange on **{1 - GREENS}**.",
            owned_grid,
            after="guess",
        ),
        Task(
            "fair",
            "Now make it fair",
            "Can you level the seesaw? Tap a total to switch it: Green, Orange or **Again**. "
            "On Again, nobody hops.",
            MakeItFair,
            Paper(
                "Share out the totals 2 to 6 so that the race is fair. "
                "A total may be “throw again”.",
                "Nine boxes do not halve, so a total must be thrown again. One way: Green has "
                "3 and 5, Orange has 4 and 6, and 2 is thrown again.",
            ),
            after="guess",
        ),
        Because(
            "because",
            "Max says, “Give each frog two totals. Then it must be fair.” "
            "Is he right? Use the word **because**.",
            "No, because totals have different numbers of boxes. "
            "3 and 4 have five boxes, but 2 and 6 have only two.",
        ),
        Question(
            "exit",
            "You toss two coins. What is the chance of one head and one tail?",
            chance(lambda first, second: first != second, COIN, COIN),
            [
                Mistake(
                    "1/3", "Heads then tails is one box. Tails then heads is another.", Idea.ORDER
                ),
                Mistake("1/4", "The head can be on either coin.", Idea.ORDER),
            ],
            ["Draw a grid, with one coin on top and one at the side.", "Count the mixed boxes."],
            "There are four boxes, and two have one of each. That is 2/4, or {answer}.",
            is_exit=True,
        ),
        Task(
            "points",
            "Fair with points",
            "Now there is no Again, but each hop scores points. Can you level the seesaw?",
            FairByPoints,
            Paper(
                "Go back to the first race. How many points should each frog score for a hop, "
                "to make it fair?",
                "Green 4 and Orange 5, because 5 boxes × 4 = 4 boxes × 5.",
            ),
            is_stretch=True,
            after="guess",
        ),
    ],
    plan=Plan(
        goals=[
            "List the throws of two dice in a grid, and find a chance by counting its boxes.",
            "Use the grid to show that a game is unfair, and to mend it.",
        ],
        standards="CCSS 7.SP.C.8a, 7.SP.C.8b",
        surprise="The frog with two totals beats the frog with three, on five throws in nine.",
        needs="For each pair: both dice, two counters and a coloured pencil.",
        stages=[
            Stage("Guess and race", 6, 5, "Pairs", "Stop at two races. Ask: can we be sure yet?"),
            Stage(
                "Fifteen boxes",
                10,
                7,
                "Alone",
                "The grid, then questions 1 and 2. Ask: which box could be counted twice?",
            ),
            Stage(
                "Nine boxes",
                9,
                7,
                "Pairs",
                "The map, then questions 3 to 5. Ask: is 1 then 3 the same box as 3 then 1?",
            ),
            Stage("Test", 4, 3, "Class", "Ask: why did Orange win some of our races?"),
            Stage(
                "Make it fair",
                8,
                0,
                "Pairs",
                "Then the written reason. Ask: why must a total be thrown again?",
            ),
            Stage("Exit", 3, 3, "Alone", "Ask someone to draw the four boxes."),
        ],
    ),
)
