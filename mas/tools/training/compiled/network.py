"""`mas.bots.network` in floating point: whole for self-play, and its first layers for learning."""

import numpy as np

from mas.bots.inputs import collecting, shedding
from mas.bots.inputs.planes import PLANES
from mas.bots.network import OUTPUT_DIVISOR, SUIT_UNITS, TOP_UNITS, UNITS
from mas.tools.training.compiled.bits import Array, Record, compiled
from mas.tools.training.compiled.inputs import LONGEST_PATTERN, MOST_FIELDS, pattern

_LAYOUTS = collecting.layout(True), shedding.layout(True)
_CACHED_SUITS = 256

# Room for either layout. Fixed sizes let the compiler unroll the loops.
WEIGHTS = np.dtype(
    [
        ("context", np.float32, (max(sum(layout.fields) for layout in _LAYOUTS), UNITS)),
        ("top", np.float32, (UNITS, TOP_UNITS)),
        ("first", np.float32, (2, max(layout.pattern_size for layout in _LAYOUTS), SUIT_UNITS)),
        ("mixing", np.float32, (2, SUIT_UNITS, UNITS)),
    ]
)
NETWORK = np.dtype(
    [
        ("weights", WEIGHTS),
        ("shares", np.float32, (_CACHED_SUITS, UNITS)),
        ("suit_units", np.float32, SUIT_UNITS),
        ("units", np.float32, UNITS),
        ("top_units", np.float32, TOP_UNITS),
        ("keys", np.int64, _CACHED_SUITS),
        ("active", np.uint16, LONGEST_PATTERN),
        *[(name, np.int64) for name in ("phase", "runs", "towers", "fields")],
        ("starts", np.int64, MOST_FIELDS + 1),  # each field's first row
    ],
    align=True,
)


@compiled
def evaluate(network: Record, example: Record) -> float:
    """The logit of one position."""
    units, top_units, weights = network.units, network.top_units, network.weights
    for unit in range(UNITS):
        units[unit] = 0
    for field in range(network.fields):
        row = _context_row(network, example, field)
        for unit in range(UNITS):
            units[unit] += weights.context[row, unit]
    for suit in range(4):
        slot = _share(network, example, suit)
        for unit in range(UNITS):
            units[unit] += network.shares[slot, unit]
    for unit in range(TOP_UNITS):
        top_units[unit] = 0
    for index in range(_list_positive(units, network.active)):
        row = network.active[index]
        value = units[row]
        for unit in range(TOP_UNITS):
            top_units[unit] += value * weights.top[row, unit]
    total = zero = np.float32(0)
    for unit in range(TOP_UNITS // 2):
        total += max(top_units[unit], zero) - max(top_units[unit + TOP_UNITS // 2], zero)
    return float(total) / OUTPUT_DIVISOR


@compiled
def gather(
    network: Record, weights: Record, examples: Array, patterns: Array, suits: Array, sums: Array
) -> None:
    """The sparse layers for a batch: write each suit's pattern and units, and the context's sum."""
    for index in range(len(examples)):
        example = examples[index]
        for field in range(network.fields):
            row = _context_row(network, example, field)
            for unit in range(UNITS):
                sums[index, unit] += weights.context[row, unit]
        for suit in range(4):
            tower, rows = min(suit, network.towers - 1), patterns[suit, index]
            rows[-1] = pattern(network.phase, network.runs, example.suits[suit], rows)
            for place in range(rows[-1]):
                row = rows[place]
                for unit in range(SUIT_UNITS):
                    suits[suit, index, unit] += weights.first[tower, row, unit]
            for unit in range(SUIT_UNITS):
                suits[suit, index, unit] = max(suits[suit, index, unit], np.float32(0))


@compiled
def scatter(
    network: Record, gradient: Record, examples: Array, patterns: Array, suits: Array, sums: Array
) -> None:
    """The reverse of `gather`: add the slopes at its results to the gradient of its weights."""
    for index in range(len(examples)):
        for field in range(network.fields):
            row = _context_row(network, examples[index], field)
            for unit in range(UNITS):
                gradient.context[row, unit] += sums[index, unit]
        for suit in range(4):
            tower = min(suit, network.towers - 1)
            for place in range(patterns[suit, index, -1]):
                row = patterns[suit, index, place]
                for unit in range(SUIT_UNITS):
                    gradient.first[tower, row, unit] += suits[suit, index, unit]


@compiled
def _context_row(network: Record, example: Record, field: int) -> int:
    row = min(network.starts[field] + example.context[field], network.starts[field + 1] - 1)
    return np.uint64(row)  # type: ignore[return-value]


@compiled
def _share(network: Record, example: Record, suit: int) -> int:
    """The slot of the cache that holds this suit's share of the units."""
    tower, planes, weights = min(suit, network.towers - 1), example.suits[suit], network.weights
    key = tower + 1
    for plane in range(PLANES):
        key = (key + planes[plane]) * 0x2545F4914F6CDD1D
    slot: int = key >> 48 & _CACHED_SUITS - 1
    if network.keys[slot] == key:
        return slot
    network.keys[slot] = key
    units, share, active = network.suit_units, network.shares[slot], network.active
    for unit in range(SUIT_UNITS):
        units[unit] = 0
    for index in range(pattern(network.phase, network.runs, planes, active)):
        row = active[index]
        for unit in range(SUIT_UNITS):
            units[unit] += weights.first[tower, row, unit]
    for unit in range(UNITS):
        share[unit] = 0
    for index in range(_list_positive(units, active)):
        row = active[index]
        value = units[row]
        for unit in range(UNITS):
            share[unit] += value * weights.mixing[tower, row, unit]
    return slot


@compiled
def _list_positive(units: Array, active: Array) -> int:
    count = 0
    for unit in range(len(units)):
        active[count] = unit
        count += units[unit] > 0
    return count
