"""The lessons: a stacked deck or a position each, with the moves and the words that go with it."""

from mas.app.language.texts import N_
from mas.app.teaching.script import Course, Lesson, Step
from mas.app.teaching.setups import LISA, PELLE, deal, position, stacked
from mas.app.teaching.strategy import STRATEGY

_TRICKS = Lesson(
    name="tricks",
    title=N_("Take a trick"),
    record=stacked("mas", PELLE, ("4S 7H KS", "6C TH 5D", "JC 2D 8S"), "9D 3C QD AH 9C 3H"),
    opening=("JC",),
    steps=(
        Step(
            idea=N_(
                "Everyone plays a card and draws a new one. The highest takes them all: a trick. "
                "Suits don’t matter yet."
            ),
            task=N_("Tap the card that takes the trick"),
            move="KS",
            nudge=N_("Only {KS} is higher than {JC}"),
        ),
        Step(
            idea=N_(
                "It went to your pile, so you play first. Want to keep your cards? Then chance: "
                "play the stock’s top card unseen."
            ),
            task=N_("Tap Chance"),
            move="chance",
            nudge=N_("Allowed, but try Chance this time"),
            replies=("5D", "2D"),
        ),
    ),
    closing=N_(
        "You got {AH}, the highest! Your pile becomes your hand in the second half, so you want "
        "high cards in it."
    ),
)

_MATCHING = Lesson(
    name="matching",
    title=N_("Match and tie"),
    record=stacked(
        "mas", PELLE, ("3S 8H QD", "TS 6H 7C", "AD 9H 5C"), "8C JH 3D 4D KC 3H 9S 2C 2D 4S"
    ),
    opening=("AD",),
    steps=(
        Step(
            idea=N_(
                "If you hold the same rank as a card on the table, you must play it. That is "
                "matching, or motlägg."
            ),
            task=N_("Match Pelle’s card"),
            move="8H",
            replies=("TS",),
        ),
        Step(
            idea=N_(
                "A match is a tie: only you and Pelle play again, for all the cards. Even Lisa’s "
                "ace no longer counts."
            ),
            task=N_("Take the trick"),
            move="QD",
            nudge=N_("Play {QD}: it is higher than {TS}"),
        ),
        Step(
            idea=N_("Cards of the same rank can be played together. Handy for dumping low ones!"),
            task=N_("Tap both 3s, then Play"),
            move="3D 3S",
            nudge=N_("Select both {3D} and {3S} first"),
        ),
        Step(
            idea=N_("You drew another 3. A new card of the rank you just played may be added."),
            task=N_("Tap Play to add {3H}"),
            move="3H",
            replies=("6H", "9H"),
        ),
    ),
    closing=N_("Lisa is stuck with your 3s. But don’t give every trick away, as you will now see."),
)

_SKITEN = Lesson(
    name="skiten",
    title=N_("Trump and skiten"),
    record=deal(
        "mas",
        PELLE,
        "5S 3H 8S 3C 4H 8H TS 9S 2S 4C 7D 4D JS 6D TH 3S 5D AD 2H TC JC JH 2D 6S 8C 3D "
        "5H 8D QC AC KH QD 7S 4S 5C JD KC QH 9H 6H AS 9C 6C KD 7C 9D 2C TD KS AH 7H QS",
        "3C,4H,4D,2S,3H,9S,6D,5S,3S,5D,7D,TS,TH,TC,JC JH,JS,6S,3D,2D 2H,8C,5H,8D 8H 8S,"
        "QC QD,QH,4S,9H,7S,5C,KC,KD,KH,6C 6H,7C,9C 9D",
    ),
    opening=(),
    steps=(
        Step(
            idea=N_(
                "Later on, one card is left in the stock: the trump card. Whoever draws it keeps "
                "it face down."
            ),
            task=N_("Play {7H} to get it"),
            move="7H",
            nudge=N_("Save the aces, and play {7H}"),
            replies=("2C", "AD AS", "KS"),
        ),
        Step(
            idea=N_(
                "End this half with fewer than five cards, and you get skiten: the others’ 2s, "
                "3s, 4s and 5s. Watch Pelle!"
            ),
            task=N_("Play both your aces"),
            move="AC AH",
            nudge=N_("Select both {AC} and {AH} first"),
            replies=("TD",),
        ),
    ),
    closing=N_(
        "Poor Pelle! Your pile is now your hand. The trump card was {QS}, so spades are trump, "
        "and you start."
    ),
)

_BEATING = Lesson(
    name="beating",
    title=N_("Beat or pick up"),
    record=position("mas", LISA, ("4C TC 5D 3S", "QC 9D 6H 8H", "6C JD KH 7D AH")),
    opening=("6C",),
    steps=(
        Step(
            idea=N_(
                "Second half: get rid of your cards! Beat the top card with a higher one of the "
                "same suit."
            ),
            task=N_("Beat {6C} with a club"),
            move="TC",
            replies=("QC", "9D", "JD"),
        ),
        Step(
            idea=N_("Spades are trump: even the lowest beats any card of another suit."),
            task=N_("Beat {JD}"),
            move="3S",
        ),
        Step(
            idea=N_(
                "Three players, three plays: the table is cleared for good. That is avstick. You "
                "cleared it, so you start."
            ),
            task=N_("Get rid of {5D}"),
            move="5D",
            replies=("pickup", "7D"),
        ),
        Step(
            idea=N_("Can’t beat it, or don’t want to? Then pick up the top card."),
            task=N_("Tap Pick up"),
            move="pickup",
        ),
    ),
    closing=N_("Picking up ends your turn. The table is empty, so Pelle starts afresh."),
)

_RUNS = Lesson(
    name="runs",
    title=N_("Runs, and going out"),
    record=position("mas", 0, ("5H 6H 7H JC QC", "8H KC", "4D 9C")),
    opening=(),
    steps=(
        Step(
            idea=N_("Cards in a row in one suit are a run. You can play a whole run at once."),
            task=N_("Tap {5H} and {7H}, then Play"),
            move="5H 6H 7H",
            nudge=N_("Select all of {5H 6H 7H} first"),
            replies=("8H", "pickup"),
        ),
        Step(
            idea=N_(
                "One higher card beat your run. Lisa picked up, and an unbroken run comes up "
                "whole: all of {5H 6H 7H 8H}!"
            ),
            task=N_("Play your last two cards together"),
            move="JC QC",
            nudge=N_("Select all of {JC QC} first"),
            replies=("KC",),
        ),
    ),
    closing=N_(
        "No cards left, so you are safe. Lisa was last, and is mas. You know Mas! The rules "
        "are always in the game’s menu."
    ),
)

_DUELS = Lesson(
    name="duels",
    title=N_("Mjölnarmatte: duels"),
    record=stacked("mjolnarmatte", LISA, ("2S 8H QD", "6H 7C KD", "8C 9H 5C"), "4D JH"),
    opening=("8C",),
    steps=(
        Step(
            idea=N_(
                "In Mjölnarmatte, each trick is a duel: two players, one card each. You never "
                "have to match."
            ),
            task=N_("Take the trick"),
            move="QD",
            nudge=N_("Play {QD}: it is higher than {8C}"),
        ),
    ),
    closing=N_("Next you would duel Pelle. Equal cards play again, and there is no skiten."),
)

_NO_RUNS = Lesson(
    name="no_runs",
    title=N_("Mjölnarmatte: no runs"),
    record=position("mjolnarmatte", PELLE, ("9D TD 2S", "6D 4C 8H")),
    opening=("6D",),
    steps=(
        Step(
            idea=N_(
                "The second half has no runs, and you may trump only if you can’t beat in the "
                "same suit."
            ),
            task=N_("Beat {6D} with the lowest card allowed"),
            move="9D",
        ),
    ),
    closing=N_("That’s all! The rules are always in the game’s menu. Good luck!"),
)

FIRST_COURSE = Course(N_("The rules of Mas"), (_TRICKS, _MATCHING, _SKITEN, _BEATING, _RUNS))
COURSES = (
    FIRST_COURSE,
    Course(N_("How to win"), STRATEGY),
    Course(N_("Another game: Mjölnarmatte"), (_DUELS, _NO_RUNS)),
)
