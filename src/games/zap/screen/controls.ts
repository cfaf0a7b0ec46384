import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { clamp } from '../../../core/maths.ts';
import { msg } from '../../../core/message.ts';
import { playSound, REFUSAL_SOUND } from '../../../engine/audio/sound.ts';
import { type Action, type Controls, PAD } from '../../../engine/input/actions.ts';
import { upright } from '../../../engine/input/device.ts';
import { toggleSetting } from '../../../engine/preferences.ts';
import type { Play, ShownRun } from '../../../engine/screen.ts';
import { ask } from '../../../ui/dialog.tsx';
import { t } from '../../../ui/text.ts';
import { allCells, type Cell, gateOf, indexOf, isStar, sameCell } from '../rules/board.ts';
import { GALAXIES, type Galaxy } from '../rules/config.ts';
import { forecast, isFatal } from '../rules/forecast.ts';
import { inputFor } from '../rules/game.ts';
import type { ZapState } from '../rules/state.ts';
import { BoardLayout } from './layout.ts';
import type { ZapTypes } from './types.ts';
import { units } from './words.ts';

export const ACTIONS: readonly Action[] = [
  { id: 'rest', label: msg('Rest'), bindings: ['Space', PAD.x] },
  { id: 'jump', label: msg('Jump to the aim'), bindings: ['Enter', 'NumpadEnter', PAD.a] },
  { id: 'left', label: msg('Aim left'), bindings: ['ArrowLeft', 'KeyA', PAD.left] },
  { id: 'right', label: msg('Aim right'), bindings: ['ArrowRight', 'KeyD', PAD.right] },
  { id: 'up', label: msg('Aim up'), bindings: ['ArrowUp', 'KeyW', PAD.up] },
  { id: 'down', label: msg('Aim down'), bindings: ['ArrowDown', 'KeyS', PAD.down] },
  { id: 'gate', label: msg('Aim at the gate'), bindings: ['KeyE', PAD.y] },
  { id: 'ship', label: msg('Aim at the ship'), bindings: ['KeyQ', PAD.b] },
  { id: 'danger', label: msg('Show danger'), bindings: ['KeyV', PAD.rightShoulder] },
];

export const dangerOverlay = toggleSetting({
  key: 'zap.danger',
  label: msg('Danger overlay'),
  note: msg('Shows what every cell would lose to rays.'),
  initial: false,
});

const STEPS: Record<string, [x: number, y: number] | undefined> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
};

/** Where the player is aiming, and the moves made from there. The scene and the HTML both read it. */
export class ZapControls implements Controls {
  readonly galaxy: Galaxy;
  readonly aim = signal<Cell | null>(null);
  /** Counts the aims taken by key, each of which the focus follows. */
  readonly keyedAims = signal(0);
  readonly layout: ReadonlySignal<BoardLayout>;
  /** How choosing each cell would go, by cell index. Nothing for a star, or once the run is over. */
  readonly forecasts: ReadonlySignal<(ZapState | undefined)[]>;

  constructor(
    readonly run: ShownRun<ZapTypes>,
    readonly play: Play | null,
  ) {
    const galaxy = GALAXIES[run.config.mode];
    this.galaxy = galaxy;
    this.layout = computed(() => new BoardLayout(galaxy, upright.value));
    this.forecasts = computed(() => {
      const view = run.view.value;
      return allCells(galaxy).map((cell) => (view.ending || isStar(galaxy, cell) ? undefined : forecast(view, cell)));
    });
  }

  forecastOf(cell: Cell): ZapState | undefined {
    return this.forecasts.value[indexOf(this.galaxy, cell)];
  }

  aimAt(cell: Cell): void {
    if (!this.aim.value || !sameCell(cell, this.aim.value)) this.aim.value = cell;
  }

  press(action: string): void {
    const { ship } = this.run.view.value;
    const step = STEPS[action];
    if (step) this.aimByKey(this.beside(this.aim.value ?? ship, step));
    else if (action === 'gate' || action === 'ship') this.aimByKey(action === 'gate' ? gateOf(this.galaxy) : ship);
    else if (action === 'danger') dangerOverlay.value = !dangerOverlay.value;
    else if (action === 'rest') this.choose(ship);
    else if (this.aim.value) this.choose(this.aim.value);
    else this.aimByKey(ship);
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

  private async insists(after: ZapState): Promise<boolean> {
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

  private beside(cell: Cell, [dx, dy]: [number, number]): Cell {
    const layout = this.layout.value;
    const { x, y } = layout.placeOf(cell);
    return layout.cellAt(clamp(x + dx, 0, layout.across - 1), clamp(y + dy, 0, layout.down - 1));
  }

  private aimByKey(cell: Cell): void {
    this.aimAt(cell);
    this.keyedAims.value++;
  }
}
