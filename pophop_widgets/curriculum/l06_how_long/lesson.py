"""Lesson 6: a histogram of lifetimes, whose mean is not its likeliest value."""

from ...engine.dice import ACTION_DIE, Die, chance
from ...pictures.charts import percent
from ...pictures.dice import faces_picture
from ...support.words import listed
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
    Screen,
    Stage,
    Task,
)
from ..shared.poisons import POISON
from .activities import (
    Balance,
    Hiding,
    Sketch,
    ThreeFrogs,
)
from .frog_designs import Designer, FrogMaker
from .model import (
    BANDS,
    FIVE_FROGS,
    LIVES,
    lasting,
    likeliest,
    mean_life,
    mean_life_hiding,
    sketch_key,
    stars_a_turn,
)
from .pictures import all_frogs

NEW_DIE = Die(["move", "poison", "pop", "move", "blank", "poison", "unpop", "pop"])
RIVALS = {f"Exactly {rolls} rolls": rolls for rolls in (9, 12, 15)}


LESSON = Lesson(
    "06-how-long-does-a-frog-last",
    "How long does a frog last?",
    "How many rolls, if every POISON lands?",
    parts=[
        "Your frog has three lives, and nowhere to hide. Its rival keeps rolling a die. "
        "One face of five is POISON, which takes a life.",
        Prediction(
            "guess",
            "Thousands of frogs try this. We count the rolls until each is out. "
            "Which count will come up most often?",
        ),
        Task(
            "play",
            "Play: three frogs",
            "Roll until the frog is out, and then take the next one. "
            "Does your neighbour have a frog that beats your best?",
            ThreeFrogs,
            Paper(
                "Roll the action die until the third POISON, and count the rolls. "
                "Do this for three frogs.",
                "Any counts from 3 upwards. Collect the whole class's on the board.",
                [["Frog", "1", "2", "3"], ["Rolls", "", "", ""]],
            ),
            after="guess",
        ),
        Question(
            "quickest",
            "The unluckiest frog is out after just three rolls. What is the chance of that?",
            chance(lambda *rolls: set(rolls) == {"poison"}, *[ACTION_DIE] * LIVES),
            [
                Mistake("3/5", "You added. All three must happen, so multiply.", Idea.RISKS_ADD),
                Mistake("1/5", "That is one POISON. This frog needs three.", Idea.MISCOUNT),
                Mistake("1/15", "Three rolls can fall in 5 × 5 × 5 ways.", Idea.MISCOUNT),
            ],
            ["What must each of the three rolls be?", "Take a fifth of a fifth of a fifth."],
            "All three rolls must be POISON: 1/5 × 1/5 × 1/5 = {answer}.",
        ),
        "## The shape of luck\n\n"
        "Some frogs are out in no time, and some go on and on. A **histogram** sorts them into "
        "columns by how long they last. The more frogs in a column, the taller it is.",
        Task(
            "sketch",
            "Sketch it, then see it",
            "How would 20 typical frogs spread out? Tap a column to put a frog in it. "
            "Then lock in your sketch and test it.",
            Sketch,
            Paper(
                "Guess how 20 typical frogs would spread over these columns. "
                "Then tally the class's frogs, and draw both as histograms.",
                sketch_key,
                [
                    ["Rolls", *BANDS.gather(lasting())],
                    ["Guess", *[""] * BANDS.count],
                    ["Class", *[""] * BANDS.count],
                ],
            ),
            after="guess",
        ),
        Question(
            "mean",
            "In the long run, one roll in five is POISON. "
            "What is the **mean**, or average, number of rolls that a frog with three lives lasts?",
            mean_life(),
            [
                Mistake(5, "That is the wait for one POISON. There are three.", Idea.RULE_MISSED),
                *(
                    Mistake(
                        rolls,
                        "That is where the histogram is tallest. The mean counts the tail too.",
                        Idea.MEAN_IS_MODE,
                    )
                    for rolls in likeliest()
                ),
                Mistake("3/5", "That is how many POISONs to expect in three rolls."),
            ],
            [
                "500 rolls hold about 100 POISONs. How many rolls is that for each?",
                "A frog has to wait for three POISONs, one after another.",
            ],
            "Each life lasts 5 rolls on average, so three lives last 3 × 5 = {answer}.",
        ),
        Task(
            "balance",
            "Find the balance point",
            "Frogs sit on a weightless see-saw, each at its number of rolls. Use − and + to move "
            "the pivot until the beam is level. There are two see-saws to balance.",
            Balance,
            Paper(
                f"Five frogs last {listed(FIVE_FROGS, 'and')} rolls. Put five coins on a ruler at "
                "those centimetres. Where would the coins alone balance? Check with the mean.",
                f"At the mean, {sum(FIVE_FROGS) // len(FIVE_FROGS)}. "
                "The one far frog balances the three near ones.",
            ),
            after="guess",
        ),
        Explanation(
            "why",
            "Why is the pivot not under the peak?",
            f"The likeliest counts are **{listed(likeliest(), 'and')}**, but the mean is "
            f"**{mean_life()}**. No frog can last fewer than 3 rolls, yet a lucky one can last 50. "
            "Those few lucky frogs sit far out on the beam, and they drag the mean to the right."
            "\n\nSo most frogs last less than the mean! Even the peak is rare: only about "
            f"{percent(max(lasting().values()))} of frogs are out on roll {likeliest()[0]}.",
            all_frogs,
            after="guess",
        ),
        Question(
            "least",
            "A new frog starts with three lives. Which lifetime is the **least** likely?",
            min(RIVALS, key=lambda option: lasting()[RIVALS[option]]),
            [
                *(
                    Mistake(
                        option,
                        "That is close to the peak. Being near the mean is not what counts.",
                        Idea.MEAN_IS_MODE,
                    )
                    for option in list(RIVALS)[:2]
                ),
                Mistake("All the same", "Then the histogram would be flat.", Idea.ALL_EQUAL),
            ],
            ["The least likely one has the shortest bar.", "Which is furthest from the peak?"],
            "{answer} is least likely. It is the mean, but it lies well past the peak.",
            options=[*RIVALS, "All the same"],
        ),
        Question(
            "fourth",
            Screen(
                "Now work out one bar yourself. "
                "What is the chance that a frog is out on exactly the **fourth** roll?",
                "What is the chance that a frog is out on exactly the **fourth** roll?",
            ),
            lasting()[4],
            [
                Mistake(
                    "4/625", "That is one order. Where else could the safe roll come?", Idea.ORDER
                ),
                Mistake(
                    "16/625",
                    "The safe roll cannot be last: the frog would be out on roll 3.",
                    Idea.MISCOUNT,
                ),
                Mistake("1/5", "Roll 4 is POISON, but so are two before it.", Idea.RULE_MISSED),
            ],
            [
                "Write P for POISON and S for safe. One way is S P P P. List the others.",
                "Each way has a chance of 4/5 × 1/5 × 1/5 × 1/5. Add up the ways.",
            ],
            "The ways are SPPP, PSPP and PPSP. They are equally likely, and 3 × 4/625 = {answer}.",
        ),
        "## Build a model\n\n"
        "A **simulation** acts out the real thing with something simpler. It needs the same "
        "chances, and the same rule for when to stop. Then it can answer questions that are too "
        "hard to count.",
        Task(
            "design",
            "Design a simulation",
            "The action die is lost! Use something else to stand in for it. "
            "Then run it 100 times or more. Do your bars match the lines of the real die?",
            Designer,
            Paper(
                "The action die is lost. Design a simulation of one frog with a coin, a plain die "
                "or ten number cards. What is POISON? When do you stop? What do you record?",
                f"Any design with a chance of {POISON}: two of the ten cards, put back each time, "
                "or one face of a die whose 6 is rolled again. Stop at the third; count the tries.",
            ),
            after="guess",
        ),
        Task(
            "hiding",
            "A frog that hides",
            "This frog rolls too. BLANK lets it hide, and it is safe until it rolls MOVE. "
            "We still count only the rival's rolls. How much longer does it last?",
            Hiding,
            Paper(
                "This frog rolls too, after each of its rival's rolls. BLANK lets it hide, and "
                "it is safe until it rolls MOVE. Count only the rival's rolls. What is the "
                "class's mean?",
                lambda: f"The exact mean is {mean_life_hiding()} rolls, against {mean_life()}.",
            ),
            after="guess",
        ),
        "## What to expect\n\n"
        "The mean of a chance result is also called its **expected value**. You can find it "
        "without a single roll. List all the equally likely cases, add up their values, and share "
        "the total out. For the number die, that is (1 + 1 + 2 + 2 + 3 + 3) ÷ 6 = 2.",
        Question(
            "stars",
            "POP and POISON each give as many stars as the number die shows: 1, 2 or 3. "
            "The other three actions give none. What is the mean number of stars rolled in a turn?",
            stars_a_turn(),
            [
                Mistake(
                    2, "That is the mean when you get stars. Most turns give none.", Idea.MISCOUNT
                ),
                Mistake(
                    "2/5", "Two turns in five give stars. How many stars each time?", Idea.MISCOUNT
                ),
                Mistake(
                    0, "No stars is the likeliest result, but not the mean.", Idea.MEAN_IS_MODE
                ),
                Mistake("3/2", "0, 1, 2 and 3 stars are not equally likely.", Idea.ALL_EQUAL),
            ],
            [
                "Picture all 15 rolls: five actions, each with 1, 2 or 3.",
                "Add up the stars from all 15 rolls, and share them out.",
            ],
            "POP gives 1 + 2 + 3 = 6 stars, and so does POISON. That is 12 stars in 15 rolls, or "
            "{answer} a turn. A mean need not be a result that can happen.",
        ),
        Because(
            "because",
            "A friend says, “Half of all frogs must last longer than the mean.” "
            "Do you agree? Use the word **because**.",
            "No, because a few very long lives pull the mean up. Only about "
            f"{percent(1 - sum(lasting()[rolls] for rolls in range(1, int(mean_life()) + 1)))} "
            f"of frogs last more than {mean_life()} rolls.",
        ),
        Question(
            "exit",
            "In a new game, a frog has **five** lives and the rival rolls this die. "
            "Every POISON takes a life. What is the mean number of rolls that the frog lasts?",
            mean_life(5, chance(lambda action: action == "poison", NEW_DIE)),
            [
                Mistake(4, "That is the wait for one POISON. There are five.", Idea.RULE_MISSED),
                Mistake(40, "Look again: there is more than one POISON face.", Idea.MISCOUNT),
                Mistake(25, "That fits the old die. Count the faces of this one.", Idea.ALL_EQUAL),
            ],
            ["One roll in how many is POISON?", "That is the mean for one life. Now take five."],
            "Two faces of eight is one roll in 4. Five lives last 5 × 4 = {answer} rolls.",
            picture=lambda: faces_picture(NEW_DIE),
            is_exit=True,
        ),
        Task(
            "maker",
            "Design a frog",
            "Change the lives and the die, and watch the histogram move. "
            "Can you meet all three goals?",
            FrogMaker,
            Paper(
                "A die has five faces. Choose the lives and the number of POISON faces so that a "
                "frog lasts 10 rolls on average. Find two ways.",
                "Two lives and one face, four lives and two faces, and so on.",
            ),
            after="guess",
            is_stretch=True,
        ),
    ],
    plan=Plan(
        goals=[
            "Read a histogram, and tell its mean from its likeliest value.",
            "Design a simulation, and work out an expected value.",
        ],
        standards="CCSS 7.SP.C.8c, HSS-MD.A.2 (+)",
        surprise=f"The mean is {mean_life()} rolls, and the likeliest are "
        f"{listed(likeliest(), 'and')}.",
        needs="For each pair: the action die, a ruler, five coins and ten number cards.",
        stages=[
            Stage("Guess, play", 7, 5, "Alone", "Question 1 follows. Ask: shortest life? Longest?"),
            Stage(
                "Sketch", 7, 7, "Alone", "Compare sketches before locking. Ask: why is it lopsided?"
            ),
            Stage(
                "Balance",
                10,
                9,
                "Pairs, then class",
                "Questions 2 to 4. Ask: which frogs pull the mean from the peak?",
            ),
            Stage(
                "Design",
                8,
                0,
                "Pairs",
                "Let wrong designs run. Ask: how could a plain die work? Then the frog that hides.",
            ),
            Stage("Explain", 5, 0, "Alone", "Question 5 and the written reason."),
            Stage("Exit", 3, 4, "Alone", "Ask: is your answer also the likeliest count?"),
        ],
    ),
)
