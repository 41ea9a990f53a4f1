"""Exact solving, checking and grading for the 24 game and Countdown.

    >>> import make24
    >>> make24.grade([3, 3, 8, 8], "<answer>8 / (3 - 8/3)</answer>").correct
    True

The package has no rule of its own. It keeps one make24 process, which it starts when first needed, and every result is
one of that program's JSON objects. The functions here share one `Engine`, and are safe with threads and `fork`.
"""

from make24._engine import Cards, Engine, shared
from make24._errors import EngineError, Error, InputError
from make24._results import Grade, Solution, Solved, Task, Verdict
from make24._rewards import Reward, compute_score, compute_score_batch, trl_reward

__all__ = [
    "Cards",
    "Engine",
    "EngineError",
    "Error",
    "Grade",
    "InputError",
    "Reward",
    "Solution",
    "Solved",
    "Task",
    "Verdict",
    "check",
    "check_many",
    "close",
    "compute_score",
    "compute_score_batch",
    "deal",
    "grade",
    "grade_many",
    "solve",
    "solve_many",
    "trl_reward",
]

solve, solve_many = shared.solve, shared.solve_many
check, check_many = shared.check, shared.check_many
grade, grade_many = shared.grade, shared.grade_many
deal, close = shared.deal, shared.close
