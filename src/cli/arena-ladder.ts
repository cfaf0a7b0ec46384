// Makes an arena's results into a ladder, and puts it in the server's database.
import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { shortName } from '../bots/protocol.ts';
import type { MatchStanding } from '../bots/round-robin.ts';
import type { Standing } from '../bots/tournament.ts';
import { RecadeError } from '../core/errors.ts';
import { counted, grouped } from '../core/words.ts';
import type { MatchReplay } from '../formats/match.ts';
import type { Replay } from '../formats/replay.ts';
import { modeOf } from '../manifests.ts';
import {
  checkLadderName,
  type Entrant,
  type LadderGame,
  MOST_LADDER_BOTS,
  MOST_LADDER_GAMES,
  MOST_LADDER_MIB,
  rankEntrants,
} from '../ranking/ladder.ts';
import { asHost, type DatabaseOptions, withAnyDatabase, withDatabase } from './database.ts';
import { printable } from './output.ts';

const LONGEST_REASON = 300;

/** One bot's side of one game, as the standings have it. */
export type Result = (Standing | MatchStanding)['runs'][number];

interface Plan {
  name: string;
  game: string;
  mode: string;
  bots: number;
  games: number;
}

function checkAtMost(count: number, most: number, what: string): void {
  if (count > most)
    throw new RecadeError(
      'too-large',
      `A ladder holds at most ${counted(most, what)}, and this has ${grouped(count)}.`,
    );
}

/** Bots that give one name are told apart by a number. */
function namesOf(standings: readonly { name: string }[]): string[] {
  const names = new Set<string>();
  for (const standing of standings) {
    const given = printable(shortName(standing.name));
    let name = given;
    for (let number = 2; names.has(name); number++) name = `${given} (${number})`;
    names.add(name);
  }
  return [...names];
}

export class LadderDraft {
  private readonly replays = new Map<string, string>();
  private readonly played: { id: string; results: readonly Result[] }[] = [];
  private bytes = 0;

  private constructor(
    private readonly plan: Plan,
    private readonly options: DatabaseOptions,
  ) {}

  /** Whatever can be refused is refused now, before any game is played. */
  static async begin(plan: Plan, options: DatabaseOptions): Promise<LadderDraft> {
    const name = checkLadderName(plan.name);
    checkAtMost(plan.bots, MOST_LADDER_BOTS, 'bot');
    checkAtMost(plan.games, MOST_LADDER_GAMES, 'game');
    await withAnyDatabase(options, (database, { checkRoomForLadder }) =>
      database.read((transaction) => checkRoomForLadder(transaction, name)),
    );
    return new LadderDraft({ ...plan, name }, options);
  }

  /** An id comes from the content, so no link ever shows another game. */
  add(replay: Replay | MatchReplay, results: readonly Result[]): void {
    const text = JSON.stringify(replay);
    const id = createHash('sha256').update(text).digest('hex').slice(0, 16);
    this.played.push({ id, results });
    if (this.replays.has(id)) return;
    const packed = gzipSync(text);
    this.bytes += packed.length;
    if (this.bytes > MOST_LADDER_MIB * 1024 * 1024) {
      throw new RecadeError(
        'too-large',
        `The replays are larger than a ladder's limit of ${MOST_LADDER_MIB} MiB. Lower --games or --max-turns.`,
      );
    }
    this.replays.set(id, packed.toString('base64'));
  }

  /** Returns a sentence that says where the ladder is. */
  async publish(standings: readonly (Standing | MatchStanding)[]): Promise<string> {
    const { name, game, games } = this.plan;
    const mode = modeOf(game, this.plan.mode);
    const ladder = {
      name,
      game,
      mode: mode.id,
      rules: mode.rules,
      games,
      standings: rankEntrants(this.entrantsOf(standings), mode),
      replays: this.replays,
    };
    return withDatabase(this.options, (database, { publishLadder, serverAddress }) =>
      asHost(database, async (hosting) => {
        const hasReplaced = await publishLadder(hosting, ladder);
        const link = `${await serverAddress(hosting.transaction)}#/ladder/${encodeURIComponent(name)}`;
        return `${hasReplaced ? 'Replaced' : 'Published'} the ladder ${name}: ${link}`;
      }),
    );
  }

  private entrantsOf(standings: readonly (Standing | MatchStanding)[]): Entrant[] {
    const names = namesOf(standings);
    const owners = new Map(
      standings.flatMap(({ runs }, bot) => runs.map((run): [Result, string] => [run, names[bot]])),
    );
    const games = new Map<Result, LadderGame>();
    for (const { id, results } of this.played) {
      for (const result of results) {
        const other = results.find((each) => each !== result);
        games.set(result, {
          replay: id,
          seed: result.seed,
          level: ('level' in result && result.level) || null,
          opponent: (other && owners.get(other)) ?? null,
          won: result.outcome === 'won',
          value: result.value,
          forfeit: result.forfeit && printable(result.forfeit).slice(0, LONGEST_REASON),
        });
      }
    }
    return standings.map(({ runs }, bot) => ({ name: names[bot], games: runs.flatMap((run) => games.get(run) ?? []) }));
  }
}
