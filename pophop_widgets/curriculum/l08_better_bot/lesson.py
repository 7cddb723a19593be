"""Lesson 8: telling a better bot from a lucky one."""

from fractions import Fraction

from ...engine.dice import Die, chance
from ...pictures.charts import percent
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
    Screen,
    Stage,
    Task,
)
from .activities import BUILD, BotTest, Build, EachCard, Entry, MeetYourBot
from .model import GAMES_EACH, Score, at_least
from .pictures import error_bars, ways_in_ten
from .twins import NAMES, Twin, TwinLeague

EVEN_GAME = Die([0, 1])
TESTS = (Score("Ash", 7, 10), Score("Bo", 57, 100), Score("Cy", 5_300, 10_000))
LONGER = (Score("", 7, 10), Score("", 65, 100), Score("", 260, 400))  # for the worksheet
EXIT_TEST = Score("Your bot", 54, 100)
CLAIMS = {
    "The new card helps": EXIT_TEST.bar[0] > 0.5,
    "The new card makes no difference": EXIT_TEST.bar == (0.5, 0.5),
    "We cannot tell yet": not EXIT_TEST.misses_half,
}
SIZES = {"10 games": 10, "100 games": 100, "1,000 games": 1_000}
SURE = Fraction(95, 100)
TOP_WINS = 41  # the champion's mean, which a test checks by simulation


def margin(games: int) -> float:
    return Score("", games // 2, games).bar[1] - 0.5


def in_words(test: Score) -> str:
    low, high = test.bar
    return f"{low:.0%} to {high:.0%} for {test.games} games"


def margin_of(test: Score) -> int:
    low, high = test.bar
    return round(100 * (high - low) / 2)


def why() -> str:
    return (
        f"An even share is {GAMES_EACH // 2} wins, but the top bot usually gets about "
        f"**{TOP_WINS}**. Each bot has a little good or bad luck, and the table puts the luckiest "
        "first. A league always crowns someone, even when no bot is better.\n\n"
        "So do not trust a winner just because it won. Test it again, on **new** games. "
        "Skill comes back, and luck does not."
    )


LESSON = Lesson(
    "08-is-my-bot-really-better",
    "Is my bot really better?",
    "Did it win by skill, or by luck?",
    parts=[
        "A bot is a computer player. Today you will build one for Pop Hop, and put it to the test.",
        Prediction(
            "guess",
            f"Eight copies of the same bot play a league. Each plays {GAMES_EACH} games. "
            "How many of its games will the top bot win?",
        ),
        Task(
            BUILD,
            "Build a bot",
            "Each card is a rule for your bot. Pick two or three. They line up under **Your bot**: "
            "use the arrows there to put the most important first. You can change them later.",
            Build,
            Paper(
                "Write three rules for a Pop Hop bot, the most important first. "
                "One might be: “On POISON, hit another frog if you can.”",
                "Any rules that a partner can follow with no choices of their own.",
                [["Order", "Rule"], ["1", ""], ["2", ""], ["3", ""]],
            ),
        ),
        Task(
            "meet",
            "Play: you against your bot",
            "You have one life each. Does your bot do what you meant it to?",
            MeetYourBot,
            Paper(
                "Play a one-life game in which each of you obeys your own rules. "
                "Does the result show whose rules are better?",
                "No. Even the worse rules often win one game.",
            ),
            after="guess",
        ),
        "## Put it to the test\n\n"
        "Your bot has a true win rate, which we cannot see. A test only gives a rough idea of it. "
        "The **error bar** shows the true rates that would fit the result. If the bar covers 50%, "
        "the two bots could be equal.",
        Task(
            "trial",
            "Test your bot",
            "Press **10 times** for a test of ten games. Do a few such tests. Do they agree? "
            "Then try more games, and watch the bar.",
            BotTest,
            Paper(
                "One bot is tested three times. Its error bars are "
                f"{'; '.join(map(in_words, LONGER))}. Draw them on a line from 0 to 100%. Which "
                "cover 50%? The **margin** is half a bar's length. Work out each margin.",
                "Only the first covers 50%. The margins are about "
                f"{listed(map(margin_of, LONGER), 'and')} points.",
            ),
            after="guess",
        ),
        Question(
            "evidence",
            "Three pupils test their bots against the same rival. Ash wins 7 of 10. "
            "Bo wins 57 of 100. Cy wins 5,300 of 10,000. "
            "Who has good evidence that their bot is better than the rival?",
            next(score.name for score in TESTS if score.misses_half),
            [
                Mistake("Ash", "70% looks great, but see how wide that bar is.", Idea.SHORT_RUN),
                Mistake("Bo", "Nearly, but that bar still covers 50%.", Idea.SHORT_RUN),
                Mistake("All three", "All won over half. Could some be luck?", Idea.SHORT_RUN),
            ],
            ["Equal bots have a true rate of 50%.", "Which bar rules that out?"],
            "{answer} has the smallest lead, but it is the only one too big for luck.",
            options=[*(score.name for score in TESTS), "All three"],
            picture=lambda: error_bars(TESTS, len(TESTS), "Pupil", left=50).picture,
        ),
        Screen(
            "## What can luck do?\n\n"
            "To find out, we take skill away. A twin has just the same cards as your bot, "
            "so we know that the true win rate is 50%.",
            "## What can luck do?\n\n"
            "To find out, we take skill away. A twin has just the same rules as your bot, "
            "so we know that the true win rate is 50%.",
        ),
        Task(
            "twin",
            "Play its twin",
            "Each press plays 20 matches. Start with 10 games in each, and work up. "
            "The **margin** is how far a bar reaches on each side. How fast does it shrink?",
            Twin,
            Paper(
                "Two equal bots are like a coin. Toss one ten times, and count heads as wins. "
                "Do five such matches. How often did the class get 7 or more?",
                f"In about {percent(at_least(7, 10))} of matches.",
                [["Match", "1", "2", "3", "4", "5"], ["Wins", *[""] * 5]],
            ),
            after="guess",
        ),
        Question(
            "seven",
            "Ten games between equal bots can go 1,024 ways, all equally likely. The chart counts "
            "them. What is the chance that your bot wins **7 or more**?",
            lambda: chance(lambda *games: sum(games) >= 7, *[EVEN_GAME] * 10),
            [
                Mistake(0, "Equal bots do not have to share the wins evenly.", Idea.SHORT_RUN),
                Mistake("15/128", "That is exactly 7. Count 8, 9 and 10 too.", Idea.MISCOUNT),
                Mistake("4/11", "Some scores can happen in more ways than others.", Idea.ALL_EQUAL),
                Mistake("7/10", "That is the score, not its chance."),
            ],
            ["Add up the ways for 7, 8, 9 and 10 wins.", "Put that total over 1,024."],
            "120 + 45 + 10 + 1 = 176 ways of 1,024. That is {answer}: about one match in six.",
            picture=ways_in_ten,
        ),
        Question(
            "least",
            "Your bot plays its twin. In which match is it **least** likely to win 60% or more?",
            lambda: min(SIZES, key=lambda name: at_least(SIZES[name] * 6 // 10, SIZES[name])),
            [
                Mistake("10 games", "That is where it is most likely.", Idea.OPPOSITE),
                Mistake("100 games", "It is rare there, but can it be rarer?", Idea.SHORT_RUN),
                Mistake("All the same", "Luck evens out more in a long match.", Idea.SHORT_RUN),
            ],
            ["Compare short matches with long ones.", "Which keep closest to 50%?"],
            "{answer}. The longer the match, the closer the win rate keeps to 50%.",
            options=[*SIZES, "All the same"],
        ),
        Question(
            "halve",
            "With 100 games, the margin is about 10 percentage points. You want half of that. "
            "**How many times** as many games do you need?",
            lambda: min(range(1, 10), key=lambda n: abs(margin(100 * n) - margin(100) / 2)),
            [
                Mistake(2, "Twice the games only brings it down to about 7 points."),
                Mistake(400, "That is the number of games. How many times 100 is it?"),
                Mistake("1/2", "Fewer games make the margin wider.", Idea.OPPOSITE),
            ],
            ["Look at the margins that you found.", "How many games give about 5 points?"],
            "400 games give about 5 points. Each halving takes {answer} times the games.",
        ),
        Question(
            "misses",
            "Error bars like ours cover the true rate 95% of the time. Say that 200 pupils each "
            "test a bot against its twin. About how many get a bar that misses 50%?",
            200 * (1 - SURE),
            [
                Mistake(0, "A bar is good evidence, but it is not a proof.", Idea.PROOF),
                Mistake(190, "That is how many bars cover it.", Idea.OPPOSITE),
                Mistake(5, "It is 5 in each hundred, and there are 200.", Idea.MISCOUNT),
            ],
            ["What share of the bars miss?", "Take that share of 200."],
            "5% of 200 is {answer}. Those pupils did nothing wrong, yet luck has fooled them.",
        ),
        Task(
            "league",
            "A league of copies",
            "Eight copies of your bot each get a frog's name. Every pair plays ten games. "
            "Play a few seasons. Then give the top bot a real test.",
            TwinLeague,
            Paper(
                "In a group of eight, each toss a coin ten times. Crown whoever gets the most "
                "heads. Then all toss again. Does the champion keep the crown?",
                f"Only about 1 time in {len(NAMES)}, once ties are settled. Nobody is better.",
            ),
            after="guess",
        ),
        Explanation("why", "What makes a champion?", why, after="guess"),
        Question(
            "again",
            f"One copy tops that league with 44 wins of {GAMES_EACH}. "
            "How many wins should it expect next season?",
            GAMES_EACH * chance(bool, EVEN_GAME),
            [
                Mistake(44, "Its luck does not carry over. It is still a copy.", Idea.ONE_OUTCOME),
                Mistake(26, "Good luck is not paid back with bad luck.", Idea.DUE),
            ],
            ["Is it any different from the other seven?", "What share of games does a twin win?"],
            "It still has an even chance in each game. Half of 70 is {answer}.",
        ),
        Because(
            "because",
            "A friend says, “My bot beat yours 6 games to 4, so it is better.” "
            "What would you say? Use the word **because**.",
            "That is not enough to tell, because an equal bot wins 6 or more of 10 in about "
            f"{percent(at_least(6, 10))} of matches. Play thousands and look at the error bar.",
        ),
        Question(
            "exit",
            "You add a card. The new bot beats the old one in 54 games of 100. "
            "The error bar runs from 44% to 63%. What can you say?",
            max(CLAIMS, key=CLAIMS.__getitem__),
            [
                Mistake(
                    "The new card helps", "It might. But 50% is inside the bar.", Idea.SHORT_RUN
                ),
                Mistake(
                    "The new card makes no difference",
                    "It might not. But 60% is inside the bar too.",
                    Idea.PROOF,
                ),
            ],
            ["Could the true rate be 50%?", "Could it be 60%?"],
            "{answer}. The bar holds both better and worse rates, so we need more games.",
            options=list(CLAIMS),
            is_exit=True,
        ),
        Task(
            "cards",
            "Which cards earn their place?",
            "Your bot plays copies of itself that each lack one card. "
            "Use what you find to beat Trapper in the test above.",
            EachCard,
            Paper(
                "Plan a fair test of whether one of your rules helps. "
                "Who plays whom, who starts, and for how many games?",
                "The bot against itself without that rule, taking turns to start, "
                "for a large number of games that is fixed beforehand.",
            ),
            after="guess",
            is_stretch=True,
        ),
        "If you like, run a contest in code. Change the cards or the number of games.",
        Code(
            "from pophop_widgets import PopHop, card_bot, contest, random_bot\n\n"
            'bot = card_bot("pop a blank", "unpop a rival")\n'
            "contest(PopHop(per_kind=5), bot, random_bot, games=100)"
        ),
        Task(
            "entry",
            "Enter the class tournament",
            "Happy with your cards? Give your bot a name, and get its code.",
            Entry,
            Paper(
                "Give your bot a name, and hand in its rules for a class tournament.",
                "Have each set of rules played by someone else, exactly as it is written.",
            ),
        ),
    ],
    plan=Plan(
        goals=[
            "Use an error bar to decide whether a lead could be luck.",
            "Improve a bot by testing it, with enough games.",
        ],
        standards="CCSS HSS-IC.B.4, HSS-IC.B.5; CSTA 2-AP-17",
        surprise="A league of identical bots still crowns a champion.",
        needs="For each pair: the Pop Hop board, frogs, stars, both dice and two coins.",
        stages=[
            Stage(
                "Guess, build", 9, 5, "Alone", "The short cut skips the game. Ask: why that order?"
            ),
            Stage(
                "Test",
                7,
                6,
                "Pairs",
                "Question 1 follows. Ask: who got 7 of 10? And the next time?",
            ),
            Stage("Twin", 10, 4, "Pairs", "Questions 2 to 5, if time. Ask: why do some bars miss?"),
            Stage(
                "League", 8, 5, "Class", "List everyone's champions. Ask: what did yours do well?"
            ),
            Stage("Exit", 6, 5, "Alone", "The exit question. Then collect the bot codes."),
        ],
    ),
)
