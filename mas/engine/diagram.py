"""A state as lines of text, for `print(game)` and `print(view)`."""

from mas.engine.cards import SUIT_LETTERS, write_cards
from mas.engine.rules import write_options
from mas.engine.state import NOBODY, OVER, State


def heading(state: State) -> str:
    facts = [state.rules.variant, *write_options(state.rules.house_rules), state.phase]
    if state.trump != NOBODY:
        facts.append(f"trump {SUIT_LETTERS[state.trump]}")
    over = state.phase == OVER
    facts.append(f"seat {state.loser} is mas" if over else f"seat {state.turn} to move")
    return ", ".join(facts)


def diagram(state: State, hidden: int = 0) -> str:
    """Every hand, with a question mark for each of the `hidden` cards, and what lies between."""
    lines = [heading(state)]
    for seat, (hand, pile) in enumerate(zip(state.hands, state.piles, strict=True)):
        cards = write_cards(hand & ~hidden).split() + ["?"] * (hand & hidden).bit_count()
        beside = f" (pile: {write_cards(pile)})" if pile else ""
        lines.append(f"seat {seat}: {' '.join(cards) or '-'}{beside}")
    plays = (f"{write_cards(cards)} (seat {seat})" for seat, cards in state.table)
    lines.append(f"table: {', '.join(plays) or '-'}")
    heaps = {"stock": state.stock, "reserve": state.reserve}
    lines += (f"{name}: {len(cards)}" for name, cards in heaps.items() if cards)
    return "\n".join(lines)
