"""Gradient descent for one network, on batches of examples."""

import zlib

import numpy as np

from mas.bots.network import OUTPUT_DIVISOR, SCALE, SUIT_UNITS, TOP_UNITS, UNITS, Layout
from mas.tools.training.compiled.bits import Array, Record, compiled
from mas.tools.training.compiled.inputs import EXAMPLE, LONGEST_PATTERN
from mas.tools.training.compiled.network import WEIGHTS, gather, scatter

_BATCH = 256
_REMEMBERED = 50_000  # examples; older ones have stale targets
_BLEND = 0.02  # how fast the average follows the weights
_CONTRAST = 4.0  # how much more the difference between two compared moves counts than their risks
_LIMIT = np.float32(127 / SCALE)
_OUTPUT = np.repeat([1, -1], TOP_UNITS // 2).astype(np.float32) / OUTPUT_DIVISOR


class Learner:
    """Trains its own weights, and keeps their running average in the network that plays."""

    def __init__(self, layout: Layout, network: Record, rng: np.random.Generator) -> None:
        self._layout, self._network, self._rng = layout, network, rng
        network["towers"], network["fields"] = layout.towers, len(layout.fields)
        network["starts"][1 : len(layout.fields) + 1] = np.cumsum(layout.fields)
        # Each is seen both as one long vector and as a record of matrices.
        self._vectors = np.zeros((5, WEIGHTS.itemsize // 4), np.float32)
        records = self._vectors.view(WEIGHTS)[:, 0]
        self._weights, self._gradient, self._average, _, self._variance = records
        for matrix in self._matrices(self._weights):
            matrix[:] = rng.normal(0, 0.08, matrix.shape)
        self._memory = np.zeros(_REMEMBERED, EXAMPLE)
        self._seen = self._steps = 0

    def export(self) -> bytes:
        """The average weights, in the form that the bots load."""
        stored = []
        for weights, variance in zip(
            self._matrices(self._average), self._matrices(self._variance), strict=True
        ):
            # Rows of inputs that never occurred are still noise; zeros compress to nothing.
            used = variance.max(axis=1, keepdims=True) > 1e-20
            stored.append((np.rint(weights * used * SCALE) + 128).astype(np.uint8).tobytes())
        return zlib.compress(b"".join(stored), 9)

    def load(self, exported: bytes) -> None:
        """Start from weights that were exported earlier."""
        stored = np.frombuffer(zlib.decompress(exported), np.uint8) / SCALE - 128 / SCALE
        for matrix in self._matrices(self._weights):
            matrix.flat, stored = np.split(stored, [matrix.size])
        self._vectors[2] = self._vectors[0]
        self._network["weights"] = self._average

    def study(self, examples: Array, passes: float, rate: float) -> float:
        """Take in new examples, rehearse recent ones, and return the root mean square error."""
        examples = examples[: len(examples) // 2 * 2]
        if not len(examples):
            return 0.0
        _remember(self._memory, self._seen, examples)
        self._seen += len(examples)
        pairs = self._memory[: self._seen].view((np.void, 2 * EXAMPLE.itemsize))
        errors = []
        for _ in range(1 + int(len(examples) * passes) // _BATCH):
            batch = pairs[self._rng.integers(len(pairs), size=_BATCH // 2)].view(EXAMPLE)
            errors.append(self._add_gradient(batch))
            self._steps += 1
            step = rate * (1 - 0.999**self._steps) ** 0.5
            _adam_step(self._vectors, step, max(_BLEND, 10 / (10 + self._steps)))
        self._network["weights"] = self._average
        self._network["keys"] = 0
        return float(np.sqrt(np.mean(errors)))

    def _matrices(self, weights: Record) -> list[Array]:
        matrices = [weights["context"][: sum(self._layout.fields)], weights["top"]]
        for tower in range(self._layout.towers):
            first = weights["first"][tower, : self._layout.pattern_size]
            matrices += [first, weights["mixing"][tower]]
        return matrices

    def _add_gradient(self, batch: Array) -> float:
        weights, gradient = self._weights, self._gradient
        patterns = np.empty((4, _BATCH, LONGEST_PATTERN), np.uint16)
        suits = np.zeros((4, _BATCH, SUIT_UNITS), np.float32)
        total = np.zeros((_BATCH, UNITS), np.float32)
        gather(self._network, weights, batch, patterns, suits, total)
        groups = [suits] if self._layout.towers == 1 else [suits[:1], suits[1:]]
        pooled = [group.sum(axis=0) for group in groups]
        for tower, inputs in enumerate(pooled):
            total += inputs @ weights["mixing"][tower]
        units = np.maximum(total, 0)
        top_units = np.maximum(units @ weights["top"], 0)

        error = (1 + np.tanh(top_units @ _OUTPUT / 2)) / 2 - batch["target"]
        contrast = (error - error.reshape(-1, 2)[:, ::-1].ravel()) * batch["is_paired"]
        top_slope = np.outer((error + _CONTRAST * contrast) / _BATCH, _OUTPUT) * (top_units > 0)
        gradient["top"] = units.T @ top_slope
        slope = top_slope @ weights["top"].T * (units > 0)
        for tower, group in enumerate(groups):
            gradient["mixing"][tower] = pooled[tower].T @ slope
            np.multiply(group > 0, slope @ weights["mixing"][tower].T, out=group)
        scatter(self._network, gradient, batch, patterns, suits, slope)
        return float(np.mean(error**2))


@compiled
def _remember(memory: Array, seen: int, examples: Array) -> None:
    for index in range(len(examples)):
        memory[(seen + index) % len(memory)] = examples[index]


@compiled
def _adam_step(vectors: Array, step: float, blend: float) -> None:
    weights, gradient, average = vectors[0], vectors[1], vectors[2]
    momentum, variance, single = vectors[3], vectors[4], np.float32
    for index in range(len(weights)):
        slope, gradient[index] = gradient[index], 0
        # The tiny terms keep the figures for rare inputs from decaying into slow denormals.
        momentum[index] += single(0.1) * (slope - momentum[index] + single(1e-20))
        variance[index] += single(0.001) * (slope * slope - variance[index] + single(1e-24))
        change = momentum[index] / (np.sqrt(variance[index]) + single(1e-6))
        weight = weights[index] - single(step) * (change + single(0.02) * weights[index])
        weights[index] = min(max(weight, -_LIMIT), _LIMIT)
        average[index] += single(blend) * (weights[index] - average[index])
