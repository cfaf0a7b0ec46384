package geometrydash;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Queue;
import java.util.Set;

/** A solution as a student might write it: a teleport carries once, and everything is found by plain search. */
public class GeometryDash {
  private record State(int tile, int energy, String play) {}

  /** The tile that a move ends on, or -1. */
  private static int after(String level, int tile, int move) {
    int next = tile + move;
    if (next < level.length() && level.charAt(next) == '*') next += 4;
    return next >= level.length() || level.charAt(next) == '^' ? -1 : next;
  }

  /** The state after a move, or null. */
  private static State step(String level, State from, int move) {
    if (from.tile == level.length() - 1 || (move == 0 ? from.energy >= 3 : move > from.energy)) return null;
    int tile = after(level, from.tile, move);
    return tile < 0 ? null : new State(tile, from.energy + (move == 0 ? 1 : -move), from.play + move);
  }

  private static boolean hasWon(String level, State state, int target) {
    return state != null && state.tile == level.length() - 1 && state.energy >= target;
  }

  public static boolean isSuccessfulPlay(String level, String play) {
    int tile = 0;
    for (int index = 0; index < play.length() && tile >= 0; index++) tile = after(level, tile, play.charAt(index) - '0');
    return tile == level.length() - 1;
  }

  public static Set<String> successfulPlays(String level, Set<String> plays, int energy, int target) {
    Set<String> successful = new HashSet<>();
    for (String play : plays) {
      State state = new State(0, energy, "");
      for (int index = 0; index < play.length() && state != null; index++) state = step(level, state, play.charAt(index) - '0');
      if (hasWon(level, state, target)) successful.add(play);
    }
    return successful;
  }

  public static String shortestPlay(String level, int energy, int target) throws UnplayableLevelException {
    Queue<State> queue = new ArrayDeque<>(Set.of(new State(0, energy, "")));
    Set<String> seen = new HashSet<>();
    while (!queue.isEmpty()) {
      State state = queue.remove();
      if (hasWon(level, state, target)) return state.play;
      for (int move = 0; move <= 3; move++) {
        State next = step(level, state, move);
        if (next != null && seen.add(next.tile + " " + next.energy)) queue.add(next);
      }
    }
    throw new UnplayableLevelException();
  }

  public static int numberOfPlays(String level, int energy, int target) {
    return count(level, new State(0, energy, ""), target, new java.util.HashMap<>());
  }

  private static int count(String level, State state, int target, java.util.Map<String, Integer> known) {
    if (state == null) return 0;
    if (hasWon(level, state, target)) return 1;
    String key = state.tile + " " + state.energy;
    if (known.containsKey(key)) return known.get(key);
    int total = 0;
    for (int move = 0; move <= 3; move++) total += count(level, step(level, state, move), target, known);
    known.put(key, total);
    return total;
  }
}
