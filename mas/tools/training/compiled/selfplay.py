"""Games that the networks play against themselves, turned into examples to learn from."""

import math

import numpy as np

from mas.bots.inputs.collecting import NO_MOVE
from mas.engine.moves import PICKUP
from mas.tools.training.compiled import rules
from mas.tools.training.compiled.bits import Array, Record, bit_count, compiled, int64
from mas.tools.training.compiled.inputs import EXAMPLE, collecting_inputs, shedding_inputs
from mas.tools.training.compiled.network import NETWORK, evaluate
from mas.tools.training.compiled.rules import COLLECT, MOST_MOVES, MOST_SEATS, OVER, SHED, STATE

NETWORKS = 4  # for two players and for more, in each phase
MOST_EXAMPLES = 1 << 16  # for one network, from one call of `play_games`

_SHEDDING_PAIR = 2  # that network's index
_DOOMED = 12.0
_LONGEST_SHEDDING = 200
_PLAYED_OUT = 0.35  # with many seats, shedding is so long that most games stop before it
_COMPARED = 0.6  # the share of collecting moves that are compared with another
_STRAYED = 0.04  # and of those that are drawn at random
_BLURRED = 0.2  # the share of shedding moves that are chosen with noise
_BLUR = 2.0  # in logits
_HOPELESS = 0.99
_RESIGNED = 0.2  # a hopeless player's chance of giving up, at each move

TABLE = np.dtype(
    [
        ("networks", NETWORK, NETWORKS),
        ("examples", EXAMPLE, (NETWORKS, MOST_EXAMPLES)),
        ("counts", np.int64, NETWORKS),
        ("green", np.float64),  # falls from 1 to 0 as the networks become fit to be believed
        ("hindsight", np.float64),  # the lambda of TD(lambda)
        ("stops_at_pair", np.bool_),  # whether the two-player network judges the rest of a game
        # The positions of the phase being played, their risks, and what exploring added to them.
        ("path", STATE, _LONGEST_SHEDDING),
        ("risks", np.float64, (_LONGEST_SHEDDING, MOST_SEATS)),
        ("regrets", np.float64, (_LONGEST_SHEDDING, MOST_SEATS)),
        # Working space, since allocating would take longer than the work.
        ("targets", np.float64, MOST_SEATS),
        ("moves", np.int64, MOST_MOVES),
        ("inputs", EXAMPLE, 1),
        ("states", STATE, 3),
    ],
    align=True,
)
_CHILD, _BRANCH, _START = range(3)


@compiled
def play_games(table: Record, games: Array, seed: int) -> None:
    """Play games that are set up but not yet dealt, and leave their examples in the table."""
    np.random.seed(seed)
    for state in games:
        for index in range(52):
            other = np.random.randint(index + 1)
            state.deck[index], state.deck[other] = state.deck[other], index
        rules.deal(state)
        _collect(table, state)
        table.states[_START] = state
        if state.seats == 2 or np.random.random() < _PLAYED_OUT + table.green:
            _shed(table, state)
        if state.seats == 2 and table.states[_START].phase == SHED:
            _even_out(table, table.states[_START])
            _shed(table, table.states[_START])


@compiled
def role_of(state: Record) -> int:
    """The index of the network for a position."""
    if state.phase == COLLECT:
        return int(state.seats > 2)
    return 2 + int(bit_count(rules.holders(state)) > 2 or (state.plays and state.trick_size > 2))


@compiled
def logit(table: Record, state: Record, seat: int) -> float:
    """While collecting, a trick must be due."""
    if state.phase == OVER:
        return _DOOMED if state.loser == seat else -_DOOMED
    if state.phase == SHED and not state.hands[seat]:
        return -_DOOMED
    role = role_of(state)
    subject = state.turn if role == _SHEDDING_PAIR else seat
    _write_inputs(state, subject, table.inputs[0])
    value = evaluate(table.networks[role], table.inputs[0])
    return value if subject == seat else -value


@compiled
def best_move(table: Record, state: Record, blur: float) -> int:
    """The move that looks best after noise of up to `blur` is added to each logit."""
    count = rules.candidates(state, table.moves)
    best, lowest = table.moves[0], 1e9
    for index in range(count if count > 1 else 0):
        move = table.moves[index]
        if state.phase == COLLECT:
            collecting_inputs(state, state.turn, move, table.inputs[0])
            value = evaluate(table.networks[role_of(state)], table.inputs[0])
        else:
            table.states[_CHILD] = state
            rules.apply(table.states[_CHILD], move)
            # A green network would pick up so often that no game ended.
            value = logit(table, table.states[_CHILD], state.turn) + table.green * (move == PICKUP)
        if blur:
            value += blur * np.random.random()
        if value < lowest:
            best, lowest = move, value
    return int(best)


@compiled
def _risk(value: float) -> float:
    return 1 / (1 + math.exp(-value))


@compiled
def _write_inputs(state: Record, seat: int, example: Record) -> None:
    if state.phase == COLLECT:
        collecting_inputs(state, seat, int64(NO_MOVE), example)
    else:
        shedding_inputs(state, seat, example)


@compiled
def _write_risks(table: Record, state: Record, risks: Array) -> None:
    total, is_duel = 0.0, state.phase == SHED and state.seats == 2
    for seat in range(state.seats):
        risks[seat] = 1 - risks[0] if is_duel and seat else _risk(logit(table, state, seat))
        total += risks[seat]
    for seat in range(state.seats):
        risks[seat] /= total


@compiled
def _new_example(table: Record, role: int, target: float, is_paired: bool) -> Record:
    example = table.examples[role, table.counts[role] % MOST_EXAMPLES]
    table.counts[role] += 1
    example.target, example.is_paired = target, is_paired
    return example


@compiled
def _collect(table: Record, state: Record) -> None:
    steps = 0
    while state.phase == COLLECT:
        if not rules.stake(state):
            table.path[steps] = state
            table.regrets[steps][:] = 0
            _write_risks(table, state, table.risks[steps])
            steps += 1
        move = best_move(table, state, 0.0)
        count = rules.candidates(state, table.moves)
        if count > 1:
            other = table.moves[np.random.randint(count - 1)]
            if other == move:
                other = table.moves[count - 1]
            if np.random.random() < _COMPARED:
                # Both moves are tried in the same deal, so that most of the luck cancels out.
                _try_move(table, state, move)
                _try_move(table, state, other)
            if np.random.random() < _STRAYED:
                move = other
        rules.apply(state, move)
    _learn_from(table, steps, state)


@compiled
def _try_move(table: Record, state: Record, move: int) -> None:
    table.states[_BRANCH] = state
    branch = table.states[_BRANCH]
    rules.apply(branch, move)
    while branch.phase == COLLECT and rules.stake(branch):
        rules.apply(branch, best_move(table, branch, 0.0))
    target = _risk(logit(table, branch, state.turn))
    collecting_inputs(state, state.turn, move, _new_example(table, role_of(state), target, True))


@compiled
def _even_out(table: Record, state: Record) -> None:
    """Choose the trump and the leader that make the closest game, which has the most to teach."""
    best, closest = 0, 1e9
    for choice in range(8):
        state.trump, state.turn = choice // 2, choice % 2
        distance = abs(logit(table, state, state.turn))
        if distance < closest:
            best, closest = choice, distance
    state.trump, state.turn = best // 2, best % 2


@compiled
def _shed(table: Record, state: Record) -> None:
    steps = 0
    while state.phase == SHED and steps < _LONGEST_SHEDDING:
        if table.stops_at_pair and role_of(state) == _SHEDDING_PAIR:
            break
        risks, highest = table.risks[steps], 0.0
        _write_risks(table, state, risks)
        for seat in range(state.seats):
            highest = max(highest, risks[seat])
        if highest > _HOPELESS and np.random.random() < _RESIGNED * (1 - table.green):
            break
        move = best = best_move(table, state, 0.0)
        if np.random.random() < _BLURRED:
            move = best_move(table, state, _BLUR)
        table.path[steps] = table.states[_BRANCH] = state
        rules.apply(state, move)
        regrets = table.regrets[steps]
        regrets[:] = 0
        if move != best:
            rules.apply(table.states[_BRANCH], best)
            _write_risks(table, table.states[_BRANCH], table.targets)
            _write_risks(table, state, regrets)
            for seat in range(state.seats):
                regrets[seat] -= table.targets[seat]
        steps += 1
    _learn_from(table, steps, state)


@compiled
def _learn_from(table: Record, steps: int, end: Record) -> None:
    """Move each position's risks towards those of the positions that followed it."""
    targets = table.targets
    _write_risks(table, end, targets)
    for step in range(steps - 1, -1, -1):
        state = table.path[step]
        for seat in range(state.seats):
            targets[seat] = min(max(targets[seat] - table.regrets[step, seat], 0.0), 1.0)
        _add_examples(table, state, targets)
        kept = table.hindsight
        for seat in range(state.seats):
            targets[seat] = kept * targets[seat] + (1 - kept) * table.risks[step, seat]


@compiled
def _add_examples(table: Record, state: Record, targets: Array) -> None:
    role, seats = role_of(state), rules.holders(state)
    if role == _SHEDDING_PAIR:
        _write_inputs(state, state.turn, _new_example(table, role, targets[state.turn], False))
        return
    if state.phase == COLLECT:
        seats = (1 << state.seats) - 1
    # The seat before the one due has just moved, and choosing a move asks about that seat.
    last = other = state.turn
    while rules.first_of(seats, last + 1) != state.turn:
        last = rules.first_of(seats, last + 1)
    for _ in range(np.random.randint(bit_count(seats) - 1)):
        other = rules.first_of(seats, other + 1)
    for seat in (last, other):
        _write_inputs(state, seat, _new_example(table, role, targets[seat], False))
