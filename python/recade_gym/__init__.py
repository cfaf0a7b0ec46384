"""Gymnasium environments for Recade's games. Importing this registers `recade/Blocks-v0` and the others."""

import gymnasium

from recade_gym._node import NodeError

__all__ = ["NodeError"]

# An illegal action changes nothing in a game of turns, so only a limit ends the episode of a policy that repeats one.
_MOST_STEPS = {"Dash": 3000, "Zap": 1000, "Blocks": None, "Bubbles": None, "Pepse": None}

for _title, _most_steps in _MOST_STEPS.items():
    gymnasium.register(
        f"recade/{_title}-v0",
        entry_point="recade_gym._env:RecadeEnv",
        vector_entry_point="recade_gym._vector:RecadeVectorEnv",
        max_episode_steps=_most_steps,
        kwargs={"game": _title.lower()},
    )
