import { TICKS_PER_SECOND } from '../../../../core/game.ts';
import { BEST_CHAIN } from '../../rules/body.ts';
import type { ExpeditionEvent, Touchdown } from '../../rules/expedition/state.ts';
import { type Region, regionOf } from '../../rules/regions.ts';
import { BLOCK } from '../../rules/world.ts';

/** What happened in one stretch. */
export interface Leg {
  region: Region;
  perfects: number;
  splashes: number;
  /** Landings that would break a chain. */
  stumbles: number;
  fruit: number;
}

/** What an expedition from column 0 has achieved beyond its view's numbers, counted from its events. */
export class Feats {
  /** The stretches that have been crossed. */
  readonly legs: Leg[] = [];
  longestSeconds = 0;
  longestColumns = 0;
  /** The most perfect landings in a row, and those made with a full chain. */
  longestStreak = 0;
  atFullChain = 0;
  private streak = 0;
  private leg: Leg;

  constructor(private readonly seed: string) {
    this.leg = this.legOf(0);
  }

  hear(event: ExpeditionEvent): void {
    if (event.type === 'touchdown') this.land(event);
    else if (event.type === 'splash') this.leg.splashes++;
    else if (event.type === 'snack') this.leg.fruit++;
    else if (event.type === 'landmark') {
      this.legs.push(this.leg);
      this.leg = this.legOf(event.stretch);
    }
  }

  private land({ landing, aloft, length, before }: Touchdown): void {
    this.longestSeconds = Math.max(this.longestSeconds, Math.floor(aloft / TICKS_PER_SECOND));
    this.longestColumns = Math.max(this.longestColumns, Math.floor(length / BLOCK));
    this.streak = landing === 'perfect' ? this.streak + 1 : 0;
    this.longestStreak = Math.max(this.longestStreak, this.streak);
    if (landing === 'perfect') this.leg.perfects++;
    else if (landing !== 'fair') this.leg.stumbles++;
    if (landing === 'perfect' && before.chain === BEST_CHAIN) this.atFullChain++;
  }

  private legOf(stretch: number): Leg {
    return { region: regionOf(this.seed, stretch), perfects: 0, splashes: 0, stumbles: 0, fruit: 0 };
  }
}
