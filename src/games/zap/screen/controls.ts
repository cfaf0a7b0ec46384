import { computed, type ReadonlySignal } from '@preact/signals';
import { msg } from '../../../core/message.ts';
import { playSound, REFUSAL_SOUND } from '../../../engine/audio/sound.ts';
import { toggleSetting } from '../../../engine/preferences.ts';
import type { Play, ShownRun } from '../../../engine/screen.ts';
import { ask } from '../../../ui/dialog.tsx';
import { t } from '../../../ui/text.ts';
import { allCells, type Cell, gateOf, indexOf, isStar } from '../rules/board.ts';
import { GALAXIES, type Galaxy } from '../rules/config.ts';
import { forecast, isFatal } from '../rules/forecast.ts';
import { inputFor } from '../rules/inputs.ts';
import type { ClassicState } from '../rules/state.ts';
import { Aiming } from './aiming.ts';
import type { ClassicTypes } from './types.ts';
import { cellInWords, units } from './words.ts';

export const dangerOverlay = toggleSetting({
  key: 'zap.danger',
  label: msg('Danger overlay'),
  note: msg('Shows what every cell would lose to rays.'),
  initial: false,
});

/** The moves of Baby-Q, Baby-Zap and Gauntlet. */
export class ClassicControls extends Aiming {
  readonly galaxy: Galaxy;
  readonly names: ReadonlySignal<string[]>;
  /** How choosing each cell would go, by cell index. Nothing for a star, or once the run is over. */
  readonly forecasts: ReadonlySignal<(ClassicState | undefined)[]>;

  constructor(
    readonly run: ShownRun<ClassicTypes>,
    readonly play: Play | null,
  ) {
    const galaxy = GALAXIES[run.config.mode];
    super(galaxy);
    this.galaxy = galaxy;
    this.names = computed(() =>
      allCells(galaxy).map((cell) => cellInWords(run.view.value, cell, this.forecastOf(cell))),
    );
    this.forecasts = computed(() => {
      const view = run.view.value;
      return allCells(galaxy).map((cell) => (view.ending || isStar(galaxy, cell) ? undefined : forecast(view, cell)));
    });
  }

  forecastOf(cell: Cell): ClassicState | undefined {
    return this.forecasts.value[indexOf(this.galaxy, cell)];
  }

  get ship(): Cell {
    return this.run.view.value.ship;
  }

  protected get gate(): Cell {
    return gateOf(this.galaxy);
  }

  override press(action: string): void {
    if (action === 'danger') dangerOverlay.value = !dangerOverlay.value;
    else super.press(action);
  }

  async choose(cell: Cell): Promise<void> {
    const view = this.run.view.value;
    const after = this.forecastOf(cell);
    if (!after) {
      if (!view.ending) playSound(REFUSAL_SOUND);
      return;
    }
    if (isFatal(after) && !(await this.insists(after))) return;
    if (this.run.view.value === view) this.play?.send(inputFor(view.ship, cell));
  }

  private async insists(after: ClassicState): Promise<boolean> {
    const [move] = after.lastTurn;
    const rests = move.type === 'rest';
    const cause =
      move.type === 'overreach'
        ? t('Its price is {price}, and you have {energy}. Rest to gather more.', {
            price: units(move.price),
            energy: units(move.energy),
          })
        : t('It leaves {energy} energy, and life support needs 20.', { energy: units(after.energy) });
    const answer = await ask({
      title: rests ? t('This rest ends the game') : t('This jump ends the game'),
      text: cause,
      answers: [{ value: 'yes', label: rests ? t('Rest anyway') : t('Jump anyway'), kind: 'danger' }],
    });
    return answer === 'yes';
  }
}
