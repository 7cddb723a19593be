"""Lesson 9: a hole in the rules, why trials cannot prove it, and a mend with a hole of its own."""

from fractions import Fraction

from ...games.checkers.game import HoppinCheckers
from ...pictures.boards import board_picture
from ...pictures.shapes import resized
from ...support.words import listed
from ...teaching.ideas import Idea
from ...teaching.lesson import (
    Because,
    Code,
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
from ..shared.ponds import CHECKERS_MOVES, POND
from .activities import (
    Bench,
    FrogPlug,
    MeetTheBot,
    MendedBench,
    PlayMended,
    ProofBuilder,
    Wall,
)
from .model import CAMP, FAR_CORNERS, HUDDLE, LONGEST_GAME, SPARES, escapes, proof_lines

ROCKS = len(HoppinCheckers().goals(0))
NEVER, RARELY, BEST = "It can never lose", "It rarely loses to that rival", "It is the best bot"
OWN_POND = '''from pophop_widgets import HoppinCheckers, play

pond = """
B.B.B
~o~o~
o~F~o
~o~o~
R.R.R
"""
play(HoppinCheckers(pond, frogs=True))'''

LESSON = Lesson(
    "09-break-the-game",
    "Break the game, then mend it",
    "Can you make sure that you never lose?",
    level=2,
    parts=[
        "In Hoppin' Checkers you win by filling all the far rocks with your pieces. "
        "Today you are a game tester, and your job is to find holes in the rules.",
        Prediction(
            "guess",
            "Is there a plan that never loses, even to a champion?",
            ["No", "Yes, but only a computer could learn it", "Yes, and it is easy"],
        ),
        Task(
            "meet",
            "Play: the mystery bot",
            "You are red. A piece slides one step diagonally, or jumps over one piece. Nothing is "
            "captured. This bot is not clever, but it says that you cannot beat it. "
            "Get across as fast as you can, and watch what it does.",
            MeetTheBot,
            Paper(
                f"{CHECKERS_MOVES} Play a partner. Blue is a **camper**: one of its pieces never "
                "leaves its rock. What happens?",
                "Red fills four rocks and is stuck. Nobody can win.",
            ),
            after="guess",
        ),
        Explanation(
            "why",
            "What was its trick?",
            "It left one piece at home. We call that **camping**. You need that rock, and you "
            "can never have it. The printed rules allow this, so the game has a hole. "
            "The plan takes no skill at all.",
            after="guess",
        ),
        Question(
            "rocks",
            "The big river has five rocks on each bank. Your rival keeps one piece at home. "
            "What is the most far rocks that you can fill?",
            ROCKS - 1,
            [
                Mistake(ROCKS, "A jump captures nothing, so that piece stays.", Idea.RULE_MISSED),
                Mistake(0, "You cannot win, but you can still land on rocks.", Idea.RULE_MISSED),
            ],
            ["Can two pieces share a rock?", "Take away the rock that the camper is on."],
            "The camper holds one rock of the five, which leaves {answer}.",
            after="guess",
        ),
        Question(
            "best",
            "What is the **best** result that the camper can get, while that piece stays at home?",
            "A draw",
            [
                Mistake(
                    "A win", "It needs all five of its own pieces across, too.", Idea.RULE_MISSED
                ),
                Mistake("A loss", "To lose, it would have to give up its rock.", Idea.OPPOSITE),
            ],
            ["How many pieces must cross for a win?", "How many has the camper left to send?"],
            "{answer}. Four pieces cannot fill five rocks, so neither player can win.",
            options=["A win", "A draw", "A loss"],
            after="guess",
        ),
        "## Test it\n\nOne game could be a fluke. Testers let bots play thousands.",
        Task(
            "bench",
            "Does a camper ever lose?",
            "Red races. This blue camper is careless: it moves its other pieces at random. "
            f"After {LONGEST_GAME} moves we call a draw. Try 100 games, and decide what you "
            "think. Only then try 10,000.",
            Bench,
            Paper(
                f"On this pond, blue camps on {CAMP} and is careless with its other two pieces. "
                "Blue must move if it can. Find a position in which the camper has to leave its "
                "rock.",
                f"Blue's other pieces are on {listed(FAR_CORNERS, 'and')}, and red pens them in "
                f"from {listed(sorted(escapes(HoppinCheckers(POND), [*FAR_CORNERS])), 'and')}. It "
                "is so rare that a short test would miss it.",
                picture=lambda: resized(board_picture(HoppinCheckers(POND)), 200),
            ),
            after="guess",
        ),
        Question(
            "rare",
            "Suppose that a bot loses one game in 2,500, on average. "
            "About how many losses would you expect in 10,000 games?",
            10_000 * Fraction(1, 2_500),
            [
                Mistake(0, "Rare is not the same as never. Rare things add up.", Idea.PROOF),
                Mistake("1/4", "Divide the other way: how many lots of 2,500?", Idea.OPPOSITE),
            ],
            ["Expect one loss for each 2,500 games.", "How many times does 2,500 go into 10,000?"],
            "10,000 ÷ 2,500 = {answer}. A test of 100 games would nearly always miss them.",
        ),
        Question(
            "know",
            "A new bot plays one rival 1,000 times, and never loses. What does that show?",
            RARELY,
            [
                Mistake(NEVER, "Game 1,001 could be the one. So could a new rival.", Idea.PROOF),
                Mistake(BEST, "It met one rival, and it may only have drawn.", Idea.PROOF),
                Mistake("Nothing at all", "It is good evidence. A weak bot would have lost."),
            ],
            ["Could a rare loss hide from a test?", "Which claim goes no further than the test?"],
            "{answer}. Trials can show that a thing is rare, but not that it is impossible.",
            options=[NEVER, BEST, RARELY, "Nothing at all"],
        ),
        "## Prove it\n\nA **proof** is a reason that covers every game that could ever be played. "
        "It can be very short.",
        Task(
            "proof",
            "Build the proof",
            "Show that a careful camper never loses. Pick the sentence that nobody can argue with.",
            ProofBuilder,
            Paper(
                "Prove that a careful camper never loses. Start with: “To win, my rival must…”",
                " ".join(proof_lines()),
            ),
            after="guess",
        ),
        Question(
            "pen",
            "On the big river, blue camps on a7. Its four spare pieces are in a corner, where they "
            "are easiest to block. How many squares must red fill to stop all their slides "
            "**and** jumps?",
            len(escapes(HUDDLE, SPARES)),
            [
                Mistake(
                    len(escapes(HUDDLE, SPARES, jumps=False)),
                    "That stops the slides. But blue can jump over those red pieces.",
                    Idea.RULE_MISSED,
                ),
                Mistake(ROCKS, "Red has five pieces, but are five enough?", Idea.MISCOUNT),
            ],
            [
                "First find the empty squares that the four can slide to.",
                "Put red on b4, c3 and d2. Now where can blue land by jumping?",
            ],
            "Slides reach b4, c3 and d2. Jumps reach c5, d4 and e3. That is {answer} squares, and "
            "red has five pieces. So on this board a corner camper always has a spare move.",
            picture=lambda: resized(board_picture(HUDDLE), 300),
            after="guess",
        ),
        "## Mend it\n\nA good mend shuts the hole, and leaves the rest of the game alone.",
        Task(
            "mended",
            "Play: a house rule",
            "Now you also win when **every far rock has a piece on it, and at least one is "
            "yours**. Take on the mystery bot again.",
            PlayMended,
            Paper(
                "Add this house rule: you also win when every far rock has a piece on it, and at "
                "least one is yours. Play the camper again. Who wins?",
                "The racer should: the camper's own piece fills the last rock.",
            ),
            after="guess",
        ),
        Task(
            "retest",
            "Test the mend",
            "Run 100 games. Does camping still pay? A racer just heads across. Try Racer, here and "
            "in the first test. Has the rule spoilt an honest race?",
            MendedBench,
            Paper(
                "Keep the house rule, and both race with no camping. Has the rule spoilt the race?",
                "No. Once your rival has left home, it asks just what the printed rule does.",
            ),
            after="guess",
        ),
        Task(
            "frogs",
            "Break it again, with a frog",
            "The house rule is on, and so are the frogs. Either player may slide a frog in place "
            "of a piece. Nobody can jump over a frog. Forget the race: use a frog to shut off one "
            "of the rocks that you start on.",
            FrogPlug,
            Paper(
                "Keep the house rule, and add the frogs. Either player may slide a frog in place "
                "of a piece, and nobody can jump one. Use a frog to shut off a home rock.",
                "Slide a frog on to a1, and shut it in with a piece on b2.",
            ),
            after="guess",
        ),
        Because(
            "because",
            "A frog is on your corner rock, and your piece is next to it. Write a short proof "
            "that your rival cannot win, even with the house rule.",
            "To win, my rival needs a piece on every one of my rocks. That cannot happen, because "
            "the frog's only way out is the square where my piece stays. I move other pieces.",
            after="guess",
        ),
        Question(
            "exit",
            "Sam says, “My plan never loses.” You test it in 1,000 games. "
            "What is the fewest losses that would prove Sam wrong?",
            1,
            [
                Mistake(501, "Sam did not say “usually”. Sam said “never”.", Idea.PROOF),
                Mistake(500, "Sam did not say “half the time”. Sam said “never”.", Idea.PROOF),
                Mistake(1000, "That would show that it always loses. We need less.", Idea.OPPOSITE),
                Mistake(0, "No losses would fit what Sam says.", Idea.OPPOSITE),
            ],
            ["What exactly does “never” promise?", "How many lost games break that promise?"],
            "Just {answer}. A single example can break a claim that 1,000 games cannot prove.",
            is_exit=True,
        ),
        Task(
            "wall",
            "No frogs, no camping",
            "The house rule is still on. Shut off a home rock with nothing on it at all.",
            Wall,
            Paper(
                "With the house rule and no frogs, shut off an empty home rock.",
                "Pieces on b2 and c3 stop the only slide and the only jump into a1.",
            ),
            after="guess",
            is_stretch=True,
        ),
        "Draw a pond of your own, if you like, and try to break that. "
        "Change the map and run the cell. `R` and `B` are red and blue on their rocks, `.` is "
        "beach, `o` is a pad, `F` is a frog and `~` is river.",
        Code(OWN_POND),
    ],
    plan=Plan(
        goals=[
            "Test a rule change by simulation, and look for what the test missed.",
            "Tell evidence from proof, and write a short proof.",
        ],
        standards="CSTA 2-DA-09",
        surprise="The printed rules have a hole, and so does the mend. "
        "A few sentences prove what 1,000 games cannot.",
        needs="For each pair: the Hoppin' Checkers board, ten counters and four frogs.",
        stages=[
            Stage("Guess", 2, 2, "Alone", "Take a show of hands. Do not say “camping” yet."),
            Stage("Meet the bot", 7, 6, "Alone", "Stop at one rock to go. Questions 1 and 2."),
            Stage(
                "Test",
                7,
                6,
                "Pairs, then class",
                "Stop everyone at 100 games. Ask: who is sure? Then 10,000, and questions 3 and 4. "
                "On paper, hunt for the losing position.",
            ),
            Stage("Prove", 7, 5, "Pairs", "Then question 5. Ask: which step did the bot skip?"),
            Stage("Mend", 6, 4, "Pairs", "Collect their mends first. Ask: is a race still fair?"),
            Stage("Frogs", 8, 0, "Pairs", "Then the written proof. Swap, and play the doubter."),
            Stage("Exit", 3, 2, "Alone", "Ask: why is “never” easier to break than to prove?"),
        ],
    ),
)
