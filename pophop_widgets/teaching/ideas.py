"""The mistaken ideas that wrong answers give away, each with what a teacher can say about it."""

from enum import Enum


class Idea(Enum):
    ALL_EQUAL = (
        "All outcomes are equally likely",
        "Ask for a list of everything the dice can show. Which outcome owns more of that list?",
    )
    ODDS = (
        "Odds are given for a chance",
        "Ask what the bottom number counts. It is all the cases, the winning ones included.",
    )
    MISCOUNT = (
        "Cases are missed or counted twice",
        "Draw a box for each case, tick the ones that count, and count the ticks together.",
    )
    OPPOSITE = (
        "The opposite question is answered",
        "Read the question aloud. Ask for the chance both ways, and check that the two make 1.",
    )
    ORDER = (
        "Order does not count",
        "Roll a red and a blue die. Is red 1 with blue 3 the same throw as red 3 with blue 1?",
    )
    DUE = (
        "A result is due",
        "Hold up a die. Where does it keep its memory? Then tally what follows a dry spell.",
    )
    SHORT_RUN = (
        "A short run mirrors the odds",
        "Put everyone's ten rolls on the board. They differ wildly, yet the pooled share is close.",
    )
    ONE_OUTCOME = (
        "A choice is judged by one outcome",
        "Ask which choice they would make if they had to make it a thousand times.",
    )
    RISKS_ADD = (
        "Repeated risks add",
        "Keep adding: six rolls would give 6/5. Work out the chance of no hit, and take it from 1.",
    )
    MEAN_IS_MODE = (
        "The mean is the likeliest value",
        "Find the tallest bar, then the balance point. The long tail drags only one of them.",
    )
    BASE_RATE = (
        "The base rate is ignored",
        "Imagine a thousand dice. Count how many of each kind would give this roll.",
    )
    REVERSED = (
        "The chance of A given B is taken for B given A",
        "In the two-way table, cover the cases that have been ruled out. What is the new total?",
    )
    RULE_MISSED = (
        "A rule of the game is overlooked",
        "Set the position up on a board and play each case out, with the rule card to hand.",
    )
    GREEDY = (
        "The best step now is the best plan",
        "Play both plans side by side and count the moves. A step back can set up two jumps.",
    )
    PROOF = (
        "Many trials are taken for a proof",
        "Ask what the next trial might show. Only a reason that covers every case rules it out.",
    )

    def __init__(self, title: str, advice: str) -> None:
        self.title, self.advice = title, advice
