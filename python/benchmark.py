"""Measures one call and a batch. The aims are under 1 ms a call, and 20,000 responses a second."""

import random
import statistics
import time
from collections.abc import Callable, Sequence
from functools import partial

import make24

REASONING = "Let me try 12 * 4 = 48, which is too high. What about 12 + 7 - 4 = 15? No, that is too low.\n"


def responses(count: int, lines_of_reasoning: int) -> tuple[list[list[int]], list[str], list[int]]:
    """Returns hands, responses and targets. Half of the responses are right."""
    draw = random.Random(24)
    hands = [[draw.randint(1, 60) for _ in range(4)] for _ in range(count)]
    targets = [(a + b) * c - d + i % 2 for i, (a, b, c, d) in enumerate(hands)]
    thought = f"<think>{REASONING * lines_of_reasoning}</think>\n"
    return hands, [f"{thought}<answer>({a} + {b}) * {c} - {d}</answer>" for a, b, c, d in hands], targets


def seconds(call: Callable[[], object]) -> float:
    start = time.perf_counter()
    call()
    return time.perf_counter() - start


def main() -> None:
    print(f"first call, with the start of the process: {seconds(lambda: make24.solve([3, 3, 8, 8])) * 1000:.1f} ms")
    for lines in (1, 20):
        hands, texts, targets = responses(50_000, lines)
        print(f"responses of {len(texts[0]):,} characters")
        rows = zip(hands[:5000], texts, targets, strict=False)
        calls = sorted(seconds(partial(make24.grade, *row)) * 1000 for row in rows)
        print(f"  grade       median {statistics.median(calls):.3f} ms, 99th percentile {calls[-50]:.3f} ms")
        batches: dict[str, Callable[[], Sequence[object]]] = {
            "grade_many": partial(make24.grade_many, hands, texts, targets),
            "trl_reward": partial(make24.trl_reward, texts, nums=hands, target=targets),
        }
        for name, batch in batches.items():
            assert sum(map(bool, batch())) == len(texts) // 2
            print(f"  {name}  {len(texts) / statistics.median(seconds(batch) for _ in range(3)):,.0f} a second")


if __name__ == "__main__":
    main()
