import type { Play, ShownRun } from '../../../../engine/screen.ts';
import { BlocksControls } from '../controls.ts';
import { retakeFaults } from '../settings.ts';
import type { BlocksTypes } from '../types.ts';
import { trainingOf } from './training.ts';

/** The controls of free practice, which can undo each piece that had a fault. */
export class RetakingControls extends BlocksControls {
  private piecesSeen: number;

  constructor(
    private readonly shown: ShownRun<BlocksTypes>,
    private readonly player: Play,
  ) {
    super(shown, player);
    this.piecesSeen = trainingOf(shown).finesse().pieces.length;
  }

  override press(action: string): void {
    super.press(action);
    this.retake();
  }

  override tick(): void {
    this.retake();
    super.tick();
  }

  private retake(): void {
    const { pieces } = trainingOf(this.shown).finesse();
    const isFaulty = pieces.length > this.piecesSeen && pieces[pieces.length - 1].faults > 0;
    this.piecesSeen = pieces.length;
    if (isFaulty && retakeFaults.value) this.player.send('undo');
  }
}
