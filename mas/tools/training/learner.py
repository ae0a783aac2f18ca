"""The floating-point twin of `mas.bots.network`, which learns from examples."""

import zlib
from collections import deque
from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from mas.bots.inputs.planes import Inputs
from mas.bots.network import INPUT_SCALE, MIXING_SCALE, OUTPUT_DIVISOR, UNITS, Layout

Floats = NDArray[np.float32]
Bytes = NDArray[np.uint8]
Example = tuple[Inputs, float]

_BATCH = 256
_REMEMBERED_LESSONS = 30
_OUTPUT = np.repeat([1, -1], UNITS // 2).astype(np.float32) / OUTPUT_DIVISOR


class Learner:
    """A network with towers learns a probability. One without learns to compare: its examples
    come in pairs, and each target is the difference from the other one's output.
    """

    def __init__(self, layout: Layout, rng: np.random.Generator) -> None:
        self._layout = layout
        self._rng = rng
        self._scales = [INPUT_SCALE, *[INPUT_SCALE, MIXING_SCALE] * layout.towers]
        self._weights = [rng.normal(0, 0.1, shape).astype(np.float32) for shape in layout.shapes]
        self._averages = [weights.copy() for weights in self._weights]
        self._momenta = [np.zeros_like(weights) for weights in self._weights]
        self._variances = [np.zeros_like(weights) for weights in self._weights]
        self._steps = 0
        self._lessons: deque[tuple[Bytes, Bytes, Floats]] = deque(maxlen=_REMEMBERED_LESSONS)

    def export(self) -> bytes:
        """The running average of the weights, in the form that the bots load."""
        stored = []
        for weights, scale, variance in zip(
            self._averages, self._scales, self._variances, strict=True
        ):
            # Rows of inputs that never occurred are still noise; zeros compress to nothing.
            used = variance.any(axis=1, keepdims=True)
            stored.append((np.rint(weights * used * scale) + 128).astype(np.uint8).tobytes())
        return zlib.compress(b"".join(stored), 9)

    def study(self, examples: Sequence[Example], passes: int, rate: float) -> float:
        """Take in new examples, rehearse them among recent ones, and return the mean error."""
        if not examples:
            return 0.0
        self._lessons.append(self._encode(examples))
        suits, contexts, targets = map(np.concatenate, zip(*self._lessons, strict=True))
        errors = []
        for _ in range(1 + len(examples) * passes // _BATCH):
            if self._layout.towers:
                picks = self._rng.integers(len(targets), size=_BATCH)
            else:
                firsts = self._rng.integers(len(targets) // 2, size=_BATCH // 2) * 2
                picks = np.concatenate([firsts, firsts + 1])
            error, gradients = self._gradients(suits[picks], contexts[picks], targets[picks])
            self._adam_step(gradients, rate)
            errors.append(error)
        return float(np.sqrt(np.mean(errors)))

    def _encode(self, examples: Sequence[Example]) -> tuple[Bytes, Bytes, Floats]:
        layout = self._layout
        size = -(-layout.pattern_size // 8)

        @cache
        def bits(suit: int) -> bytes:
            return sum([1 << index for index in layout.pattern(suit)]).to_bytes(size, "little")

        suits = b"".join([bits(suit) for (suits, _), _ in examples for suit in suits])
        contexts = b"".join([bytes(context) for (_, context), _ in examples])
        return (
            np.frombuffer(suits, np.uint8).reshape(len(examples), 4, size),
            np.frombuffer(contexts, np.uint8).reshape(len(examples), -1),
            np.array([target for _, target in examples], np.float32),
        )

    def _gradients(
        self, suits: Bytes, contexts: Bytes, targets: Floats
    ) -> tuple[float, list[Floats]]:
        layout, batch = self._layout, len(targets)
        sizes = np.array(layout.fields)
        context = np.zeros((batch, sizes.sum()), np.float32)
        columns = np.minimum(contexts, sizes - 1) + sizes.cumsum() - sizes
        np.put_along_axis(context, columns, 1, axis=1)
        total = context @ self._weights[0]

        towers = []
        groups = np.split(suits, range(1, layout.towers), axis=1) if layout.towers else []
        for index, group in enumerate(groups):
            first, second = self._weights[1 + 2 * index : 3 + 2 * index]
            pattern = np.unpackbits(group, axis=2, count=layout.pattern_size, bitorder="little")
            inputs = pattern.reshape(-1, layout.pattern_size).astype(np.float32)
            units = np.maximum(inputs @ first, 0).reshape(batch, group.shape[1], -1)
            pooled = units.sum(axis=1)
            total += pooled @ second
            towers.append((inputs, units, pooled, second))

        output = np.maximum(total, 0) @ _OUTPUT
        if layout.towers:
            error = (1 + np.tanh(output / 2)) / 2 - targets
        else:
            error = np.clip(output - np.roll(output, batch // 2) - targets, -4, 4)
        slope = np.outer(error / batch, _OUTPUT) * (total > 0)
        gradients = [context.T @ slope]
        for inputs, units, pooled, second in towers:
            unit_slope = (slope @ second.T)[:, None, :] * (units > 0)
            gradients += [inputs.T @ unit_slope.reshape(len(inputs), -1), pooled.T @ slope]
        return float(np.mean(error**2)), gradients

    def _adam_step(self, gradients: list[Floats], rate: float) -> None:
        self._steps += 1
        step = rate * (1 - 0.999**self._steps) ** 0.5
        blend = max(0.005, 10 / (10 + self._steps))
        for index, gradient in enumerate(gradients):
            weights, momentum = self._weights[index], self._momenta[index]
            variance, limit = self._variances[index], 127 / self._scales[index]
            # The tiny term keeps the momentum of rare inputs from decaying into slow denormals.
            momentum += 0.1 * (gradient - momentum) + 1e-20
            variance += 0.001 * (gradient * gradient - variance)
            weights -= step * (momentum / (np.sqrt(variance) + 1e-6) + 0.02 * weights)
            np.clip(weights, -limit, limit, out=weights)
            self._averages[index] += blend * (weights - self._averages[index])
