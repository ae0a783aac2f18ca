"""Lessons on how to win. `mas.tools.coaching.advice` measures what each one's advice is worth."""

from mas.app.language.texts import N_
from mas.app.teaching.script import Lesson, Step
from mas.app.teaching.setups import OLLE, PELLE, position, stacked

_COLLECT = Lesson(
    name="what_to_collect",
    title=N_("What to collect"),
    record=stacked(
        "mas", PELLE, ("7S KH KC", "JC 4H 9S", "3D QS 8C", "5H TD 7H"), "6C 7D 9H 2S 8D 4C 2D 9D 6S"
    ),
    opening=("3D", "5H"),
    steps=(
        Step(
            idea=N_(
                "What you collect, you must get rid of later, and low cards are the hardest. "
                "Every card in your hand would take these."
            ),
            task=N_("Chance, and hope to lose the trick"),
            move="chance",
            nudge=N_("That would take the trick. Tap Chance"),
            replies=("JC", "QS", "TD"),
        ),
        Step(
            idea=N_(
                "You do need five cards to escape skiten, so fight for tricks with a 10 or "
                "better in them. A high pair brings two good cards home at once."
            ),
            task=N_("Take the trick with your pair"),
            move="KC KH",
            nudge=N_("Select both {KC KH} first"),
        ),
    ),
    closing=N_(
        "Five good cards! Chance rather than take low cards, and play a high pair rather than a "
        "low card. Fight for good tricks until your pile has five."
    ),
)

_PICK_UP = Lesson(
    name="picking_up_on_purpose",
    title=N_("Pick up on purpose"),
    record=position("mas", OLLE, ("6H 7H 3S", "5D JC 2H", "9D 4C KH", "8H QD 7C")),
    opening=("8H",),
    steps=(
        Step(
            idea=N_(
                "You could trump {8H}. But it fits your {6H 7H}, and a run goes in one play. "
                "Picking up keeps your trump."
            ),
            task=N_("Take the card that fits"),
            move="pickup",
            nudge=N_("Save the trump, and tap Pick up"),
            replies=("5D", "9D", "QD"),
        ),
        Step(
            idea=N_(
                "Now your play would be the fourth, which clears the table and gives you the "
                "lead. That is worth a trump."
            ),
            task=N_("Clear the table"),
            move="3S",
            nudge=N_("This time, beat it with {3S}"),
        ),
        Step(
            idea=N_("The card that you picked up costs you nothing: it goes with its run."),
            task=N_("Go out"),
            move="6H 7H 8H",
            nudge=N_("Select all of {6H 7H 8H} first"),
        ),
    ),
    closing=N_(
        "Rather than spend a trump, pick up a card that fits, unless you can clear or the next "
        "player would go out. With two of you left, it must join two runs."
    ),
)

_END = Lesson(
    name="how_to_end",
    title=N_("How to end"),
    record=position("mas", 0, ("4D QD 6C", "9D")),
    opening=(),
    steps=(
        Step(
            idea=N_(
                "Cards are collected face up, so you can know what is left. Pelle’s last card "
                "is {9D}. Don’t let him play it!"
            ),
            task=N_("Lead the lowest card that he can’t beat"),
            move="6C",
            nudge=N_("He has no clubs and no trumps: play {6C}"),
            replies=("pickup",),
        ),
        Step(
            idea=N_(
                "Two plays left. Start with the one that can’t be beaten, and the lead comes "
                "back to you."
            ),
            task=N_("Keep the lead"),
            move="QD",
            nudge=N_("He would beat {4D} with {9D}. Play {QD}"),
            replies=("pickup",),
        ),
        Step(
            idea=N_("Your last card may be as low as it likes. Once it is played, you are out."),
            task=N_("Go out"),
            move="4D",
        ),
    ),
    closing=N_(
        "With two of you left, the cheapest card is often wrong. Stop the other from going out, "
        "and keep your weakest play for last."
    ),
)

STRATEGY = (_COLLECT, _PICK_UP, _END)
