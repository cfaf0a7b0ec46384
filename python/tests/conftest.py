import contextlib

import gymnasium
import pytest

import recade_gym  # noqa: F401


@pytest.fixture
def make():
    """Makes a game's environment, or with `num_envs` its vector environment, and closes it after the test."""
    with contextlib.ExitStack() as stack:

        def make(title, **settings):
            maker = gymnasium.make_vec if "num_envs" in settings else gymnasium.make
            env = maker(f"recade/{title}-v0", **settings)
            stack.callback(env.close)
            return env

        yield make
