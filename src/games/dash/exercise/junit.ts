import { judgePlay } from '../rules/play.ts';
import type { Case } from './cases.ts';

const OPENING = `package geometrydash;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
`;

// Any equally short play is right, so the test follows the play itself and does not trust the solution's own check.
const FOLLOWER = `  private static boolean succeeds(String level, String play, int energy, int target) {
    int tile = 0;
    for (char digit : play.toCharArray()) {
      int move = digit - '0';
      if (move < 0 || move > 3 || tile == level.length() - 1) return false;
      if (move == 0 ? energy >= 3 : move > energy) return false;
      energy += move == 0 ? 1 : -move;
      tile += move;
      if (tile < level.length() && level.charAt(tile) == '*') tile += 4;
      if (tile >= level.length() || level.charAt(tile) == '^') return false;
    }
    return tile == level.length() - 1 && energy >= target;
  }`;

function method(name: string, lines: readonly string[]): string {
  return `  @Test\n  void ${name}() throws Exception {\n${lines.map((line) => `    ${line}\n`).join('')}  }`;
}

function setOf(plays: Case['plays']): string {
  return `Set.of(${plays.map(({ play }) => `"${play}"`).join(', ')})`;
}

function testsOf({ level, energy, target, shortest, count, plays }: Case, number: number): string[] {
  const [quoted, energies] = [`"${level}"`, `${energy}, ${target}`];
  const withoutEnergy = plays.map(({ play }) => {
    const { success } = judgePlay({ tiles: level, energy: null, target: 0 }, play);
    return `assertEquals(${success}, GeometryDash.isSuccessfulPlay(${quoted}, "${play}"), "${play}");`;
  });
  const shortestPlay = `GeometryDash.shortestPlay(${quoted}, ${energies})`;
  return [
    method(`case${number}IsSuccessfulPlay`, withoutEnergy),
    method(`case${number}SuccessfulPlays`, [
      `Set<String> plays = new HashSet<>(${setOf(plays)});`,
      `assertEquals(${setOf(plays.filter(({ success }) => success))}, GeometryDash.successfulPlays(${quoted}, plays, ${energies}));`,
    ]),
    method(
      `case${number}ShortestPlay`,
      shortest === null
        ? [`assertThrows(UnplayableLevelException.class, () -> ${shortestPlay});`]
        : [
            `String play = ${shortestPlay};`,
            `assertTrue(succeeds(${quoted}, play, ${energies}), play + " does not succeed");`,
            `assertEquals(${shortest}, play.length(), play);`,
          ],
    ),
    method(`case${number}NumberOfPlays`, [
      `assertEquals(${count}, GeometryDash.numberOfPlays(${quoted}, ${energies}));`,
    ]),
  ];
}

/** A JUnit 5 class that is not public, so that its file may have any name. */
export function formatJunit(cases: readonly Case[]): string {
  const members = [FOLLOWER, ...cases.flatMap((each, index) => testsOf(each, index + 1))];
  return `${OPENING}\nclass GeometryDashTest {\n${members.join('\n\n')}\n}\n`;
}
