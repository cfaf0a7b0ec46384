from collections.abc import Sequence, Sized
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from recade_gym._batch import Arrays, Batch, check_options
from recade_gym._render import RENDERERS


class RecadeVectorEnv(VectorEnv[Arrays, ArrayLike, NDArray[Any]]):
    """Many games that take each step in one exchange with Node. One that has ended begins anew in the next step."""

    metadata = {"render_modes": list(RENDERERS), "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        max_episode_steps: int | None = None,
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        **settings: Any,
    ) -> None:
        if AutoresetMode(autoreset_mode) != AutoresetMode.NEXT_STEP:
            raise ValueError('For another autoreset mode, pass vectorization_mode="sync" and give it in vector_kwargs.')
        self._batch = Batch(
            game,
            num_envs=num_envs,
            autoreset=True,
            max_episode_steps=None if max_episode_steps == -1 else max_episode_steps,
            render_mode=render_mode,
            settings=settings,
        )
        self.metadata = {**self.metadata, "render_fps": self._batch.steps_per_second}
        self.num_envs = num_envs
        self.render_mode = render_mode
        self.single_observation_space = self._batch.observation_space
        self.single_action_space = self._batch.action_space
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Arrays, dict[str, Any]]:
        """One seed stands for itself and those after it. `options["reset_mask"]` resets only some of the games."""
        check_options(options, known=["reset_mask"])
        seeds: Sequence[int | None]
        if seed is None:
            seeds = [None] * self.num_envs
        elif isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seeds = range(seed, seed + self.num_envs)
        elif isinstance(seed, Sized):
            seeds = seed
        else:
            raise ValueError(f"A seed must be a whole number, or a list of them, not {seed!r}.")
        wanted = [bool(flag) for flag in (options or {}).get("reset_mask", [True] * self.num_envs)]
        if len(seeds) != self.num_envs or len(wanted) != self.num_envs:
            raise ValueError(f"A list of seeds, or a reset_mask, needs an entry for each of {self.num_envs} games.")
        observations, results = self._batch.reset(seeds, wanted, self.np_random)
        return observations, self._infos(results)

    def step(self, actions: ArrayLike) -> tuple[Arrays, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        observations, results = self._batch.step(actions, (self.num_envs,))
        terminated, truncated = results["terminated"].view(np.bool_), results["truncated"].view(np.bool_)
        return observations, results["reward"].astype(np.float64), terminated, truncated, self._infos(results)

    def replay(self, index: int) -> dict[str, Any]:
        """One game's episode so far. An episode that has ended is there until the next step."""
        return self._batch.replay(index)

    def render(self) -> Any:
        return self._batch.render()

    def close_extras(self, **kwargs: Any) -> None:
        self._batch.close()

    def _infos(self, results: Arrays) -> dict[str, Any]:
        infos = {
            "action_mask": results["action_mask"],
            "score": results["score"].astype(np.int64),
            "won": results["won"].view(np.bool_),
            "refused": results["refused"].view(np.bool_),
        }
        # Gymnasium's wrappers look under `_NAME` for the games that have an entry.
        return infos | {f"_{name}": np.ones(self.num_envs, np.bool_) for name in infos}
