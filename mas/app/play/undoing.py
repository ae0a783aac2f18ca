"""What the table says about taking a move back. The texts are left untranslated."""

from mas.app.language.texts import N_
from mas.app.play.frames import Frame

TAKEN_BACK = N_("The move was taken back")
ONLY_ONE = N_("Only the last move can be taken back")


def why_not(frame: Frame, *, just_undone: bool) -> str:
    scene, is_alone = frame.scene, len(frame.own) == 1
    if scene.loser is not None or all(map(scene.is_out, frame.own)):
        return N_("Too late to take back: the result stands")
    if is_alone or not scene.last_move:
        return N_("There is no move to take back")
    if just_undone:
        return ONLY_ONE
    if scene.trump is not None and not all(seat.is_person for seat in frame.seats):
        return N_("Too late: a new card has been seen, or a bot has picked up")
    return N_("Too late to take back: a new card has been seen")
