"""Learns to play Blocks from nothing in two minutes, with numpy alone, and saves a game to watch.

A player rates the board that each placement would leave, as a weighted sum of a few features, and takes the best. The
cross-entropy method finds the weights: let many random players play, and draw the next ones near the best of them.
"""

import argparse
import json

import gymnasium
import numpy as np

import recade_gym  # noqa: F401 - registers the environments

FEATURES = ["landing height", "rows cleared", "row changes", "column changes", "holes", "wells", "rows with holes"]
PLAYERS, ELITE = 100, 10
PIECES_PER_TRIAL = 300
FULL = 0b11111_11111
LEFT_WALL, RIGHT_WALL = 1, 1 << 9
BITS_SET = np.array([number.bit_count() for number in range(1 << 11)], np.uint8)


def count_bits(rows):
    return BITS_SET[rows].sum(axis=0, dtype=np.int16)


def features_of(observations):
    """For each game and placement. A row is ten bits, and `rows` is indexed by row from the top, game and placement."""
    cell_rows, cell_columns = np.moveaxis(observations["placements"], -1, 0)
    stacks = ((observations["board"] == 1) @ (1 << np.arange(10))).astype(np.uint16)
    rows = np.repeat(stacks.T[:, :, None], cell_rows.shape[1], axis=2)
    games, placements = np.indices(cell_rows.shape[:2])
    for cell in range(4):
        rows[cell_rows[..., cell], games, placements] |= 1 << cell_columns[..., cell].astype(np.uint16)

    is_full = rows == FULL
    clears = is_full.any(axis=0)
    full_rows_first = np.argsort(~is_full[:, clears], axis=0, kind="stable")
    rows[:, clears] = np.take_along_axis(np.where(is_full, 0, rows)[:, clears], full_rows_first, axis=0)

    empty = ~rows & FULL
    holes = np.bitwise_or.accumulate(rows) & empty
    on_left, on_right = rows << 1 | LEFT_WALL, rows >> 1 | RIGHT_WALL
    features = [
        len(rows) - cell_rows.mean(axis=-1),
        is_full.sum(axis=0),
        count_bits(on_left ^ (rows | 1 << 10)),
        count_bits(rows[1:] ^ rows[:-1]) + count_bits(empty[-1:]),
        count_bits(holes),
        count_bits(empty & on_left & on_right),
        (holes != 0).sum(axis=0),
    ]
    return np.stack(features, axis=-1)


def play(envs, weights, seed, pieces):
    """Each player has one game. Returns the rows that each cleared, and the mean height of its stack."""
    observations, infos = envs.reset(seed=[seed] * envs.num_envs)
    alive = np.ones(envs.num_envs, bool)
    lines, heights = np.zeros(envs.num_envs), np.zeros(envs.num_envs)
    for _ in range(pieces):
        ratings = np.einsum("gpf,gf->gp", features_of(observations), weights)
        actions = np.where(infos["action_mask"], ratings, -np.inf).argmax(axis=1)
        observations, _, terminated, truncated, infos = envs.step(actions)
        lines[alive] = observations["lines"][alive, 0]
        alive &= ~(terminated | truncated)
        heights += np.where(alive, (observations["board"] == 1).any(axis=2).sum(axis=1), 24)
        if not alive.any():
            break
    return lines, heights / pieces


def learn(generations):
    random = np.random.default_rng(0)
    mean, spread = np.zeros(len(FEATURES)), np.ones(len(FEATURES))
    envs = gymnasium.make_vec("recade/Blocks-v0", num_envs=PLAYERS, actions="placements")
    for generation in range(1, generations + 1):
        weights = random.normal(mean, spread, (PLAYERS, len(FEATURES)))
        weights /= np.linalg.norm(weights, axis=1, keepdims=True)
        lines, heights = play(envs, weights, generation, PIECES_PER_TRIAL)
        # Soon nobody loses within a trial. A low stack still tells the better players apart.
        elite = weights[np.argsort(heights)[:ELITE]]
        mean, spread = elite.mean(axis=0), elite.std(axis=0) + 0.3 / generation
        print(f"Generation {generation}: {lines.mean():.1f} rows, with a stack {heights.mean():.1f} high", flush=True)
    envs.close()
    return mean


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generations", type=int, default=25, help="how long to learn")
    parser.add_argument("--pieces", type=int, default=5000, help="the most pieces in the game that is saved")
    options = parser.parse_args()

    weights = learn(options.generations)
    for name, weight in zip(FEATURES, weights, strict=True):
        print(f"{name:>16} {weight:6.2f}")

    envs = gymnasium.make_vec("recade/Blocks-v0", num_envs=1, actions="placements")
    [lines], _ = play(envs, weights[None], 0, options.pieces)  # No trial had this seed.
    with open("learned.recade.json", "w") as file:
        json.dump(envs.unwrapped.replay(0), file)
    envs.close()
    print(f"It cleared {lines:.0f} rows in a new game. To watch, drop learned.recade.json on the arcade's page.")


if __name__ == "__main__":
    main()
