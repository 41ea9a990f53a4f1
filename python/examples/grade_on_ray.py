"""Grades on every core of a Ray cluster. Install the wheel on each node: each worker keeps one make24 process."""

import ray

import make24


@ray.remote
def count_correct(rows: list[tuple[list[int], str, int]]) -> int:
    hands, responses, targets = zip(*rows, strict=True)
    return sum(grade.correct for grade in make24.grade_many(hands, responses, targets))


# Stand-ins for a model's responses: the solver's own.
tasks = make24.deal(20_000, max_card=50, targets=(10, 99), solutions=True, seed=1)
rows = [(task.cards, f"<answer>{task.solutions[0].expression}</answer>", task.target) for task in tasks]

ray.init()
counts = ray.get([count_correct.remote(rows[start : start + 1000]) for start in range(0, len(rows), 1000)])
print(f"{sum(counts)} of {len(rows)} are correct")
