from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from recade_gym._batch import Arrays, Batch, check_options
from recade_gym._render import RENDERERS


class RecadeEnv(gymnasium.Env[Arrays, Any]):
    """One game. `settings` are `actions`, `ticks_per_step`, and the fields of the game's config, such as `mode`."""

    metadata = {"render_modes": list(RENDERERS)}  # noqa: RUF012 - as Gymnasium declares it

    def __init__(self, game: str, render_mode: str | None = None, **settings: Any) -> None:
        self._batch = Batch(
            game, num_envs=1, autoreset=False, max_episode_steps=None, render_mode=render_mode, settings=settings
        )
        self.metadata = {**self.metadata, "render_fps": self._batch.steps_per_second}
        self.render_mode = render_mode
        self.observation_space = self._batch.observation_space
        self.action_space = self._batch.action_space
        self._action_mask = np.ones(int(self._batch.action_space.n), np.int8)

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Arrays, dict[str, Any]]:
        check_options(options, known=())
        super().reset(seed=seed)
        return self._own(*self._batch.reset([seed], [True], self.np_random))

    def step(self, action: Any) -> tuple[Arrays, float, bool, bool, dict[str, Any]]:
        observations, results = self._batch.step(action, ())
        observation, info = self._own(observations, results)
        reward, terminated, truncated = (results[name][0] for name in ("reward", "terminated", "truncated"))
        return observation, float(reward), bool(terminated), bool(truncated), info

    def action_masks(self) -> NDArray[np.bool_]:
        """The latest `info["action_mask"]`, where MaskablePPO looks for it."""
        return self._action_mask.astype(np.bool_)

    def replay(self) -> dict[str, Any]:
        """The episode so far. Saved as JSON, it opens in the arcade and in `recade verify`."""
        return self._batch.replay(0)

    def render(self) -> Any:
        frames = self._batch.render()
        return frames and frames[0]

    def close(self) -> None:
        self._batch.close()

    def _own(self, observations: Arrays, results: Arrays) -> tuple[Arrays, dict[str, Any]]:
        self._action_mask = results["action_mask"][0]
        info = {
            "action_mask": self._action_mask,
            "score": int(results["score"][0]),
            "won": bool(results["won"][0]),
            "refused": bool(results["refused"][0]),
        }
        return {name: array[0] for name, array in observations.items()}, info
