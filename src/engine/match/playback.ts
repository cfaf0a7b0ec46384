import { computed, type ReadonlySignal } from '@preact/signals';
import type { LogEntry } from '../../formats/match.ts';
import type { Referee } from '../../matches/referee.ts';
import { Playback } from '../playback.ts';
import type { ShownMatch } from './shown-match.ts';

/** A recorded match being watched. The seat that lasted longest is played, and the others keep level with it. */
export class MatchPlayback implements ShownMatch {
  readonly seats: readonly Playback[];
  readonly longest: Playback;
  readonly teams: readonly number[];
  readonly ticks: ReadonlySignal<number>;
  readonly log: ReadonlySignal<readonly LogEntry[]>;
  readonly places: ReadonlySignal<readonly number[] | null>;

  constructor(referee: Referee) {
    this.seats = referee.seats.map(({ run }) => new Playback(run));
    this.longest = this.seats.reduce((one, other) => (other.whole.ticks > one.whole.ticks ? other : one));
    this.teams = referee.settings.teams;
    this.ticks = this.longest.position;
    const log = referee.log.toSorted((one, other) => one.tick - other.tick);
    const passed = computed(() => log.findLastIndex(({ tick }) => tick <= this.ticks.value) + 1);
    this.log = computed(() => log.slice(0, passed.value));
    const { places } = referee.status();
    this.places = computed(() => (this.longest.atEnd ? places : null));
  }

  advance(elapsed: number): void {
    const { longest } = this;
    longest.advance(elapsed);
    for (const seat of this.seats) {
      if (seat === longest) continue;
      seat.keepUpWith(longest.timeline.run);
      seat.blend = longest.blend;
    }
  }
}
