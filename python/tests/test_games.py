"""What each game's arrays and actions mean."""

import numpy as np
import pytest


def inputs_of(env):
    return [made for _, made in env.unwrapped.replay()["inputs"]]


def test_dash(make):
    env = make("Dash", level={"tiles": "__^*_", "energy": 5, "target": 1}, render_mode="ansi")
    env.reset()
    observation, reward, *_ = env.step(1)
    assert {name: array.tolist() for name, array in observation.items()} == {
        "tiles": [1, 1, 2, 3, 1],
        "ahead": [1, 2, 3, 1, 0],
        "tile": [1],
        "energy": [4],
        "target": [1],
    }
    assert (reward, env.render()) == (1, " @\n__^*_\nScore 1\n")


def test_an_action_of_zap_is_a_cell_of_the_board(make):
    env = make("Zap", mode="baby-zap")
    observation, info = env.reset(seed=0)
    ship, gate, _, _, _, stars, _ = (np.flatnonzero(plane).tolist() for plane in observation["board"])
    assert (ship, gate, stars) == ([150], [14], [13, 28, 29])
    assert np.flatnonzero(info["action_mask"] == 0).tolist() == stars
    env.step(150)
    assert np.flatnonzero(env.step(135)[0]["board"][0]).tolist() == [135]
    assert inputs_of(env) == ["rest", "go 2 1"]


def test_voyage_has_offers_between_sectors(make):
    envs = make("Zap", mode="voyage", num_envs=256)
    observations, infos = envs.reset(seed=0)
    random = np.random.default_rng(0)
    for _ in range(200):
        if (ready := np.flatnonzero(observations["offers"][:, 0])).size:
            break
        wanted = np.where(observations["needed"] > 0, *(observations["board"][:, p].reshape(256, 63) for p in (5, 1)))
        ratings = (1 + wanted + random.random(wanted.shape)) * infos["action_mask"][:, :63]
        observations, *_, infos = envs.step(ratings.argmax(axis=1))
    game = ready[0]
    assert np.flatnonzero(infos["action_mask"][game]).tolist() == [63, 64, 65]
    after = envs.step([63] * 256)[0]
    assert after["sector"][game] == observations["sector"][game] + 1
    assert np.flatnonzero(after["upgrades"][game]).tolist() == [observations["offers"][game, 0] - 1]


def test_the_keys_of_blocks(make):
    env = make("Blocks", actions="keys", mode="marathon", queue="TIOSZJL")
    observation, info = env.reset()
    assert np.argwhere(observation["board"] == 2).tolist() == [[3, 4], [4, 3], [4, 4], [4, 5]]
    assert (observation["piece"].tolist(), observation["queue"].tolist()) == ([3], [1, 2, 4, 5, 6])
    for action in range(8):
        observation, *_, info = env.step(action)
    assert (observation["hold"].tolist(), info["action_mask"].tolist()) == ([3], [1, 1, 1, 1, 1, 1, 1, 0, 1])
    assert np.argwhere(env.step(8)[0]["board"] == 1).tolist() == [[23, 3], [23, 4], [23, 5], [23, 6]]
    assert inputs_of(env) == ["left", "right", "down", "cw", "ccw", "flip", "hold", "drop"]


@pytest.mark.parametrize("mode", ["classic", "marathon"])
def test_every_placement_locks_the_cells_that_it_shows(make, mode):
    envs = make("Blocks", mode=mode, num_envs=16)
    envs.action_space.seed(0)
    before, infos = envs.reset(seed=0)
    ended, checked = np.zeros(16, bool), 0
    for _ in range(100):
        actions = envs.action_space.sample(tuple(infos["action_mask"]))
        after, _, terminated, _, infos = envs.step(actions)
        for game in np.flatnonzero(~ended & ~terminated & (after["lines"] == before["lines"])[:, 0]):
            rows, columns = before["placements"][game, actions[game]].T
            expected = before["board"][game] == 1
            expected[rows, columns] = True
            assert ((after["board"][game] == 1) == expected).all()
            assert columns.min() == actions[game] % 10
            checked += 1
        before, ended = after, terminated
    assert checked > 500


def test_an_empty_well_has_each_distinct_drop_once(make):
    counts = [make("Blocks", queue=kind).reset()[1]["action_mask"].sum() for kind in "IOT"]
    assert counts == [17, 9, 34]


def test_a_step_of_bubbles_lasts_until_the_shot_has_landed(make):
    env = make("Bubbles", level={"rows": ["..bb.#", "..b"], "width": 6, "queue": "bgor"})
    observation, info = env.reset()
    assert observation["board"][:2].tolist() == [[0, 0, 1, 1, 0, 12], [0, 0, 1, 0, 0, -1]]
    assert (observation["queue"].tolist(), info["action_mask"].sum()) == ([1, 2, 3, 4], 171)
    *_, terminated, _, info = env.step(85)
    assert (terminated, info["won"], inputs_of(env)) == (True, True, ["fire 0 10000"])


def test_an_action_of_pepse_is_the_keys_to_hold(make):
    env = make("Pepse", mode="roam", world={"hillHeight": 0, "treeDensity": 0})
    env.reset()
    assert env.step(1)[0]["velocity"].tolist() == [10, 0]
    observation = env.step(2 + 4)[0]
    assert (observation["held"].tolist(), inputs_of(env)) == ([0, 1, 1, 0], ["+right", "-right", "+left", "+jump"])
    assert (observation["ground"] < 0).all()


def test_an_expedition_sees_the_ground_ahead(make):
    observation, _ = make("Pepse", mode="expedition").reset(seed=0)
    assert observation["ahead"][0] == pytest.approx(0, abs=1e-6)
    assert observation["ahead"][:31] == pytest.approx(observation["ground"][30:], abs=0.5)
    assert np.ptp(observation["ahead"]) > 3
