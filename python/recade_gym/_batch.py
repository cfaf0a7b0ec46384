"""What the single and the vector environment share: any number of games in one Node process."""

import json
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import ArrayLike, NDArray

from recade_gym._node import ARRAYS, JSON, Node
from recade_gym._render import RENDERERS, Frame

Arrays = dict[str, NDArray[Any]]

_SEED_DIGITS = 100


def _plain(value: object) -> object:
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    raise ValueError(f"A setting cannot be {value!r}. Use numbers, text, lists and dicts.")


def _encode(value: object) -> bytes:
    return json.dumps(value, default=_plain, allow_nan=False).encode()


def check_options(options: dict[str, Any] | None, known: Sequence[str]) -> None:
    for name in options or {}:
        if name not in known:
            raise ValueError(f"reset() has no option {name!r}. Give a game's settings to make() or make_vec().")


class Batch:
    _node: Node
    _has_begun: bool

    def __init__(
        self,
        game: str,
        *,
        num_envs: int,
        autoreset: bool,
        max_episode_steps: int | None,
        render_mode: str | None,
        settings: dict[str, Any],
    ) -> None:
        if render_mode is not None and render_mode not in RENDERERS:
            raise ValueError(f"render_mode must be None or one of {list(RENDERERS)}, not {render_mode!r}.")
        config = dict(settings)
        own = {name: config.pop(name, None) for name in ("actions", "ticks_per_step")}
        own |= {"num_envs": num_envs, "autoreset": autoreset, "max_episode_steps": max_episode_steps}
        self._game, self._count, self._render_mode = game, num_envs, render_mode
        self._settings = _encode({**own, "config": config})
        description = self._start()
        self._observation, self._results = description["observation"], description["results"]
        self.steps_per_second: int = description["stepsPerSecond"]
        self.action_space: spaces.Discrete[np.int64] = spaces.Discrete(description["actionCount"])
        self.observation_space = spaces.Dict(
            {
                name: spaces.Box(field["low"], field["high"], field["shape"], np.dtype(field["type"]).type)
                for name, field in self._observation.items()
            }
        )

    def reset(
        self, seeds: Sequence[int | None], wanted: Sequence[bool], random: np.random.Generator
    ) -> tuple[Arrays, Arrays]:
        """Where no seed is given, the episode that follows the last one begins. Returns observations and results."""
        for seed in seeds:
            if seed is not None and not (isinstance(seed, int | np.integer) and 0 <= seed < 10**_SEED_DIGITS):
                raise ValueError(
                    f"A seed must be a whole number from 0, of at most {_SEED_DIGITS} digits, not {seed!r}."
                )
        if not self._node.is_running:
            self._node.close()
            self._start()
        if self._has_begun:
            orders = [is_wanted and (seed is None or str(seed)) for seed, is_wanted in zip(seeds, wanted, strict=True)]
        else:
            orders = [str(random.integers(2**63) if seed is None else seed) for seed in seeds]
        answer = self._node.ask(JSON, _encode({"type": "reset", "seeds": orders}))
        self._has_begun = True
        return self._arrays(self._observation, answer), self._arrays(self._results, answer)

    def step(self, actions: ArrayLike, shape: tuple[int, ...]) -> tuple[Arrays, Arrays]:
        numbers, most = np.asarray(actions), int(self.action_space.n) - 1
        if numbers.shape != shape:
            raise ValueError(f"The actions must have the shape {shape}, not {numbers.shape}.")
        if numbers.dtype.kind not in "iu" or numbers.min() < 0 or numbers.max() > most:
            raise ValueError(f"An action must be a whole number from 0 to {most}. Given: {actions!r}")
        answer = self._ask(ARRAYS, numbers.astype(np.int32).tobytes())
        return self._arrays(self._observation, answer), self._arrays(self._results, answer)

    def replay(self, index: int) -> dict[str, Any]:
        if not 0 <= index < self._count:
            raise IndexError(f"The environments are numbered from 0 to {self._count - 1}, not {index}.")
        return dict(json.loads(self._ask(JSON, _encode({"type": "replay", "index": range(self._count)[index]}))))

    def render(self) -> tuple[Frame, ...] | None:
        if self._render_mode is None:
            return None
        pictures = json.loads(self._ask(JSON, _encode({"type": "draw"})))
        return tuple(map(RENDERERS[self._render_mode], pictures))

    def close(self) -> None:
        self._node.close()

    def _start(self) -> Any:
        self._node = Node(self._game)
        self._has_begun = False
        return json.loads(self._node.ask(JSON, self._settings))

    def _ask(self, kind: int, body: bytes) -> bytearray:
        if not self._has_begun:
            raise ResetNeeded("Call reset() first.")
        return self._node.ask(kind, body)

    def _arrays(self, fields: dict[str, Any], answer: bytearray) -> Arrays:
        """Each answer has memory of its own, so these need no copy."""
        return {
            name: np.ndarray((self._count, *field["shape"]), field["type"], answer, field["offset"])
            for name, field in fields.items()
        }
