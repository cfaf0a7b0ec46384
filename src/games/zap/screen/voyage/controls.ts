import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { modulo } from '../../../../core/maths.ts';
import { playSound, REFUSAL_SOUND } from '../../../../engine/audio/sound.ts';
import { deviceInHand } from '../../../../engine/input/device.ts';
import type { Play, ShownRun } from '../../../../engine/screen.ts';
import { ask } from '../../../../ui/dialog.tsx';
import { t } from '../../../../ui/text.ts';
import { allCells, type Cell, indexOf, sameCell } from '../../rules/board.ts';
import { inputFor } from '../../rules/inputs.ts';
import { takeInput } from '../../rules/voyage/game.ts';
import { SECTOR_SIZE, type VoyageEvent } from '../../rules/voyage/position.ts';
import { obstacleTo } from '../../rules/voyage/reach.ts';
import { type Preview, positionOf, preview, type VoyageView } from '../../rules/voyage/view.ts';
import { Aiming, STEPS } from '../aiming.ts';
import type { VoyageTypes } from '../types.ts';
import { cellInWords, eventsInWords } from './words.ts';

const CELLS = allCells(SECTOR_SIZE);

export function isUnderWay({ ending, offers }: VoyageView): boolean {
  return !ending && offers.length === 0;
}

/** The moves of Voyage, and the choice between its sectors. */
export class VoyageControls extends Aiming {
  /** By cell index. Nothing for a cell that is out of reach. */
  readonly previews: ReadonlySignal<(Preview | undefined)[]>;
  readonly names: ReadonlySignal<string[]>;
  /** The offer that keys and gamepads point at. */
  readonly offerAim = signal(0);

  constructor(
    readonly run: ShownRun<VoyageTypes>,
    readonly play: Play | null,
  ) {
    super(SECTOR_SIZE);
    this.previews = computed(() => {
      const view = run.view.value;
      const position = positionOf(view);
      return CELLS.map((cell) => (isUnderWay(view) && !obstacleTo(position, cell) ? preview(view, cell) : undefined));
    });
    this.names = computed(() => CELLS.map((cell) => cellInWords(run.view.value, cell, this.previewOf(cell))));
    if (play) run.listen((event) => this.follow(event));
  }

  get ship(): Cell {
    return this.run.view.value.ship;
  }

  protected get gate(): Cell {
    return this.run.view.value.gate;
  }

  previewOf(cell: Cell): Preview | undefined {
    return this.previews.value[indexOf(SECTOR_SIZE, cell)];
  }

  override press(action: string): void {
    const { offers, crystals } = this.run.view.value;
    const [step, aim] = [STEPS[action], this.aim.value];
    if (offers.length > 0) {
      if (step) this.offerAim.value = modulo(this.offerAim.value + step[0] + step[1], offers.length);
      else if (action === 'jump') this.take(this.offerAim.value);
    } else if (action === 'crystal' && crystals.length > 0) {
      const aimed = crystals.findIndex((crystal) => aim && sameCell(crystal, aim));
      this.aimByKey(crystals[(aimed + 1) % crystals.length]);
    } else {
      super.press(action);
    }
  }

  take(index: number): void {
    this.play?.send(takeInput(index));
  }

  async choose(cell: Cell): Promise<void> {
    const view = this.run.view.value;
    const foreseen = this.previewOf(cell);
    if (!foreseen) {
      if (isUnderWay(view)) playSound(REFUSAL_SOUND);
      return;
    }
    const isNeedlessEnd =
      foreseen.after.hull === 0 && this.previews.value.some((other) => other && other.after.hull > 0);
    if (isNeedlessEnd && !(await this.insists(foreseen))) return;
    if (this.run.view.value === view) this.play?.send(inputFor(view.ship, cell));
  }

  /** An aim that is left on the ship would turn a stray tap or click into a rest. Keys go on from the ship. */
  private follow({ type }: VoyageEvent): void {
    if (type === 'gate') this.offerAim.value = 0;
    if (type === 'jump' || type === 'rest') this.aim.value = null;
    // The offer that had the focus is gone.
    if (type === 'take' && deviceInHand.value !== 'touch' && !this.run.automatic.value) this.aimByKey(this.ship);
  }

  private async insists({ events }: Preview): Promise<boolean> {
    const answer = await ask({
      title: t('This move ends the voyage'),
      text: eventsInWords(events.filter(({ type }) => type === 'damage')),
      answers: [{ value: 'yes', label: t('Go anyway'), kind: 'danger' }],
    });
    return answer === 'yes';
  }
}
