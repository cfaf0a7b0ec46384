"""Prints the steps a second of each contestant in each round. They take turns, so that drift hits all alike."""

import json
import sys
import time

import gymnasium
import numpy as np

import recade_gym  # noqa: F401

ROUNDS, SECONDS = 5, 1.0
GAMES = 256


def single(name, **settings):
    env = gymnasium.make(name, **settings)
    env.reset(seed=1)
    actions = np.random.default_rng(1).integers(env.action_space.n, size=1000).tolist()

    def play():
        for action in actions:
            if any(env.step(action)[2:4]):
                env.reset()
        return len(actions)

    return play


def vector(name, **settings):
    envs = gymnasium.make_vec(name, num_envs=GAMES, **settings)
    envs.reset(seed=1)
    random = np.random.default_rng(1)
    ended = 0

    def play():
        """A step in which a game only begins anew is not counted."""
        nonlocal ended
        steps = GAMES - ended
        _, _, terminated, truncated, _ = envs.step(random.integers(envs.single_action_space.n, size=GAMES))
        ended = int((terminated | truncated).sum())
        return steps

    return play


def rate_of(play):
    steps, started = 0, time.perf_counter()
    while time.perf_counter() - started < SECONDS:
        steps += play()
    return steps / (time.perf_counter() - started)


contestants = {
    "Blocks by keys, 256 environments": vector("recade/Blocks-v0", actions="keys"),
    "Blocks by keys, one environment": single("recade/Blocks-v0", actions="keys"),
    "Blocks by placements, 256 environments": vector("recade/Blocks-v0", actions="placements"),
    **{f"{title}, 256 environments": vector(f"recade/{title}-v0") for title in ("Dash", "Zap", "Bubbles", "Pepse")},
}
if "--peer" in sys.argv:
    import tetris_gymnasium.envs  # noqa: F401

    contestants["Tetris-Gymnasium, one environment"] = single("tetris_gymnasium/Tetris")
    contestants["Tetris-Gymnasium, 256 environments"] = vector("tetris_gymnasium/Tetris")

warm_up, *rounds = ({name: rate_of(play) for name, play in contestants.items()} for _ in range(1 + ROUNDS))
print(json.dumps({name: [rates[name] for rates in rounds] for name in contestants}))
