import json
import subprocess
from pathlib import Path

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.wrappers.vector import DictInfoToList, RecordEpisodeStatistics

CLI = Path(__file__).parents[2] / "dist" / "cli.js"
GAMES = ["Dash", "Zap", "Blocks", "Bubbles", "Pepse"]
SETTINGS = [
    ("Dash", {}),
    ("Dash", {"level": {"tiles": "__^_*____", "energy": None}}),
    ("Zap", {}),
    ("Zap", {"mode": "gauntlet"}),
    ("Zap", {"mode": "voyage"}),
    ("Blocks", {"actions": "keys"}),
    ("Blocks", {"actions": "keys", "mode": "dig"}),
    ("Blocks", {"actions": "placements"}),
    ("Blocks", {"mode": "marathon"}),
    ("Bubbles", {}),
    ("Bubbles", {"mode": "survival"}),
    ("Bubbles", {"level": {"rows": ["bb"], "width": 6, "shots": 3}}),
    ("Pepse", {"world": {"dayLength": 10}, "ticks_per_step": 20}),
    ("Pepse", {"mode": "expedition", "ticks_per_step": 20}),
]


def verify(replay):
    done = subprocess.run(
        ["node", CLI, "verify", "-", "--json"], input=json.dumps(replay).encode(), capture_output=True
    )
    [verdict] = json.loads(done.stdout)
    return verdict


@pytest.mark.parametrize("title", GAMES)
def test_gymnasiums_own_check(make, title):
    check_env(make(title).unwrapped)


@pytest.mark.parametrize(("title", "settings"), SETTINGS, ids=str)
def test_an_episode_stays_in_its_spaces_and_its_replay_verifies(make, title, settings):
    env = make(title, render_mode="rgb_array", **settings)
    env.action_space.seed(0)
    _, info = env.reset(seed=0)
    size, total, terminated = env.render().shape, info["score"], False
    while not terminated:
        observation, reward, terminated, truncated, info = env.step(env.action_space.sample(info["action_mask"]))
        assert observation in env.observation_space
        assert not truncated and not info["refused"]
        total += reward
    assert env.render().shape == size
    replay = env.unwrapped.replay()
    verdict = verify(replay)
    assert (verdict["valid"], verdict["score"], replay["seed"], replay["assists"]) == (True, total, "0", ["auto"])
    assert verdict["outcome"] != "playing"


@pytest.mark.parametrize(
    ("title", "settings"), [*((title, {}) for title in GAMES), ("Blocks", {"actions": "keys"})], ids=str
)
def test_vector_and_single_environments_give_equal_episodes(make, title, settings):
    # Gymnasium's own vector environment steps single ones. Some of these actions are illegal.
    ours, singles = (
        make(title, num_envs=2, vectorization_mode=mode, max_episode_steps=40, render_mode="ansi", **settings)
        for mode in ("vector_entry_point", "sync")
    )
    assert (ours.observation_space, ours.action_space) == (singles.observation_space, singles.action_space)
    assert data_equivalence(ours.reset(seed=0), singles.reset(seed=0), exact=True)
    ours.action_space.seed(0)
    ends = 0
    for _ in range(130):
        actions = ours.action_space.sample()
        step = ours.step(actions)
        assert data_equivalence(step, singles.step(actions), exact=True)
        for index in np.flatnonzero(step[2] | step[3]):
            ends += 1
            assert ours.replay(index) == singles.envs[index].unwrapped.replay()
    assert ends >= 6
    assert ours.render() == singles.render()


def test_seeds_name_runs_and_later_episodes_follow_from_them(make):
    envs = make("Dash", num_envs=2)

    def seeds_after(**arguments):
        envs.reset(**arguments)
        return [envs.replay(index)["seed"] for index in range(2)]

    assert len({*seeds_after(), "0", "1"}) == 4
    assert seeds_after(seed=0) == ["0", "1"]
    assert seeds_after() == ["0-1", "1-1"]
    assert seeds_after(seed=[None, 0]) == ["0-2", "0"]
    assert seeds_after(options={"reset_mask": np.array([False, True])}) == ["0-2", "0-1"]


def test_the_rules_terminate_and_a_limit_truncates(make):
    ultra = make("Blocks", mode="ultra", actions="keys", ticks_per_step=3600)
    roam = make("Pepse", mode="roam", ticks_per_step=3600)
    for env, ending in [(ultra, (True, False)), (roam, (False, True))]:
        env.reset(seed=0)
        while not any(step := env.step(0)[2:4]):
            pass
        assert step == ending


def test_a_level_that_is_lost_from_the_start_ends_in_its_first_step(make):
    envs = make("Dash", num_envs=1, level={"tiles": "^_"})
    envs.reset()
    assert [envs.step([1])[2][0] for _ in range(3)] == [True, False, True]


def test_an_illegal_action_makes_no_input(make):
    env = make("Dash", level={"tiles": "____", "energy": 1})
    _, info = env.reset()
    assert info["action_mask"].tolist() == [1, 1, 0, 0]
    assert env.step(3)[4]["refused"]
    assert env.unwrapped.replay()["inputs"] == []


def test_observations_are_not_overwritten_by_later_steps(make):
    envs = make("Blocks", num_envs=2, actions="keys")
    board = envs.reset(seed=0)[0]["board"]
    before = board.copy()
    assert (envs.step([8, 8])[0]["board"] != before).any()
    assert (board == before).all()


def test_vector_wrappers_understand_the_infos(make):
    envs = DictInfoToList(RecordEpisodeStatistics(make("Dash", num_envs=2, level={"tiles": "____"})))
    envs.reset()
    winner, other = envs.step([3, 1])[4]
    assert (winner["episode"]["r"], winner["won"], other["won"]) == (3, True, False)


@pytest.mark.parametrize(
    ("title", "settings", "reason"),
    [
        ("Blocks", {"mode": "sprnt"}, 'config.mode must be "classic" or'),
        ("Blocks", {"mode": "versus"}, "needs opponents"),
        ("Blocks", {"actions": "mouse"}, 'actions must be "placements" or "keys", not "mouse"'),
        ("Blocks", {"colour": "red"}, 'unknown field, "colour"'),
        ("Blocks", {"rows": {1}}, "A setting cannot be"),
        ("Blocks", {"ticks_per_step": np.int64(0)}, "ticks_per_step must be at least 1"),
        ("Blocks", {"num_envs": 10**6}, "num_envs must be at most 16384"),
        ("Zap", {"ticks_per_step": 2}, "played in turns"),
        ("Zap", {"num_envs": 1, "render_mode": "human"}, "render_mode must be"),
    ],
)
def test_a_bad_setting_is_named(make, title, settings, reason):
    with pytest.raises(ValueError, match=reason):
        make(title, **settings)


def test_a_bad_call_is_refused_and_loses_nothing(make):
    envs = make("Dash", num_envs=2, level={"tiles": "____"})
    with pytest.raises(ResetNeeded):
        envs.step([1, 1])
    envs.reset()
    for actions in ([1], [1, 4], [-1, 1], [1, 2**32 + 1], [1.0, 1.0], ["1", "1"]):
        with pytest.raises(ValueError, match="must"):
            envs.step(actions)
    for seed in ([1], [1, -1], [1, "x" * 300], [1, 10**300]):
        with pytest.raises(ValueError, match="seed"):
            envs.reset(seed=seed)
    with pytest.raises(IndexError):
        envs.replay(2)
    assert envs.step([1, 2])[0]["tile"].tolist() == [[1], [2]]


def test_an_option_that_would_be_ignored_is_refused(make):
    for env in (make("Blocks"), make("Blocks", num_envs=2)):
        with pytest.raises(ValueError, match="no option 'queue'"):
            env.reset(options={"queue": "IIII"})


def test_the_mask_is_also_a_method(make):
    env = make("Blocks")
    _, info = env.reset(seed=0)
    mask = env.get_wrapper_attr("action_masks")()
    assert mask.tolist() == [bool(flag) for flag in info["action_mask"]]
    assert not mask.all()


def test_a_vector_names_the_remedy_for_what_it_cannot_do(make):
    with pytest.raises(ValueError, match="vectorization_mode"):
        make("Blocks", num_envs=2, autoreset_mode="SameStep")
    with pytest.raises(ValueError, match="whole number"):
        make("Zap", num_envs=2, max_episode_steps=-1).reset(seed=1.5)
