import gc
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import gymnasium
import pytest

from recade_gym import NodeError, _node

PACKAGE = Path(__file__).parents[1]


def pid_of(env):
    return env.unwrapped._batch._node._process.pid


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout.strip()
    return state != "" and not state.startswith("Z")


def test_without_node_the_error_says_what_to_do(make, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("RECADE_NODE", raising=False)
    with pytest.raises(NodeError, match=r"needs Node 20\.20 or later, and 'node' was not found"):
        make("Zap")


def test_without_a_build_the_error_says_what_to_do(make, monkeypatch, tmp_path):
    monkeypatch.setattr(_node, "_PROGRAM", tmp_path / "main.mjs")
    with pytest.raises(NodeError, match="npm run build"):
        make("Zap")


def test_a_node_that_fails_is_quoted(make, monkeypatch, tmp_path):
    broken = tmp_path / "node"
    broken.write_text("#!/bin/sh\necho 'SyntaxError: too old' >&2\nexit 3\n")
    broken.chmod(0o755)
    monkeypatch.setenv("RECADE_NODE", str(broken))
    with pytest.raises(NodeError, match=r"(?s)exited with code 3.*SyntaxError: too old"):
        make("Zap")


def test_after_node_dies_a_step_fails_and_a_reset_starts_anew(make):
    env = make("Dash")
    first = env.reset(seed=0)[0]["tiles"]
    os.kill(pid_of(env), signal.SIGKILL)
    with pytest.raises(NodeError, match="ended by signal 9"):
        env.unwrapped.step(1)
    with pytest.raises(NodeError, match=r"reset\(\) begins a new one"):
        env.unwrapped.replay()
    assert (env.reset(seed=0)[0]["tiles"] == first).all()


def test_an_interrupted_step_is_never_taken_for_the_next(make, monkeypatch):
    envs = make("Dash", num_envs=1, level={"tiles": "_____"})
    envs.reset()

    def interrupt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(_node.Node, "_read", interrupt)
        envs.step([3])
    with pytest.raises(NodeError, match="interrupted"):
        envs.step([1])
    envs.reset()
    assert envs.step([1])[0]["tile"] == 1


def test_node_ends_when_an_environment_is_closed_or_dropped():
    closed, dropped = gymnasium.make("recade/Zap-v0"), gymnasium.make_vec("recade/Zap-v0", num_envs=2)
    pids = [pid_of(closed), pid_of(dropped)]
    assert all(map(is_running, pids))
    closed.close()
    del dropped
    gc.collect()
    assert not any(map(is_running, pids))


@pytest.mark.parametrize("ending", ["pass", "os.kill(os.getpid(), 9)"])
def test_node_ends_with_python(ending):
    program = f"""import os, gymnasium, recade_gym
env = gymnasium.make("recade/Zap-v0")
print(env.unwrapped._batch._node._process.pid, flush=True)
{ending}"""
    pid = int(subprocess.run([sys.executable, "-c", program], cwd=PACKAGE, capture_output=True).stdout)
    deadline = time.monotonic() + 60
    while is_running(pid):
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_gymnasiums_subprocesses_can_each_have_a_node(make):
    envs = make(
        "Dash", num_envs=2, vectorization_mode="async", vector_kwargs={"context": "spawn"}, level={"tiles": "___"}
    )
    envs.reset()
    assert envs.step([1, 2])[2].tolist() == [False, True]
