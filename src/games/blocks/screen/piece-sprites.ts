import { Container, Sprite } from 'pixi.js';
import type { Stage } from '../../../engine/stage.ts';
import type { BlocksAdvice } from '../coach/coach.ts';
import type { Cell } from '../rules/pieces.ts';
import { LOCK_TICKS } from '../rules/state.ts';
import type { BlocksView } from '../rules/view.ts';
import type { Layout } from './layout.ts';
import type { Tiles } from './tiles.ts';

/** A step is nine tenths made within two frames: smooth to the eye, and never behind the hand. */
const GLIDE_HALF_LIFE_MS = 9;
/** The outline stays this long while the coach thinks again about the same piece, so that it does not blink. */
const OUTLINE_GRACE_MS = 150;

/** The falling piece, its ghost, and the coach's outline. */
export class PieceSprites {
  readonly layer = new Container();
  private readonly ghosts = this.fourOn(this.layer);
  private readonly outline = this.layer.addChild(new Sprite({ visible: false }));
  private readonly body = this.layer.addChild(new Container());
  private readonly halos = this.fourOn(this.body);
  private readonly gems = this.fourOn(this.body);
  private readonly sheens = this.fourOn(this.body);
  private last: BlocksView | undefined;
  private advisedAt = 0;

  constructor(
    private readonly stage: Stage,
    private readonly layout: Layout,
    private readonly tiles: Tiles,
  ) {}

  draw(view: BlocksView, advice: BlocksAdvice | null, elapsed: number): void {
    const { last, body, tiles, layout } = this;
    const { piece, ghost, lockIn } = view;
    const samePiece = last !== undefined && last.pieces === view.pieces && last.canHold === view.canHold;
    this.last = view;
    this.layer.visible = view.ending === null || view.ending === 'blocked' || view.ending === 'time';

    const glides = samePiece && last.piece.rotation === piece.rotation && !this.stage.reducedMotion;
    const lag = glides && elapsed > 0 ? 0.5 ** (elapsed / GLIDE_HALF_LIFE_MS) : 0;
    body.x = lag && (body.x + ((last?.piece.x ?? 0) - piece.x) * layout.cell) * lag;
    body.y = lag && (body.y - ((last?.piece.y ?? 0) - piece.y) * layout.cell) * lag;

    // The piece whitens as its time on the ground runs out.
    const ripeness = lockIn === null || view.ending ? 0 : Math.max(0, 1 - lockIn / LOCK_TICKS);
    this.place(this.ghosts, ghost, { texture: tiles.ghost(piece.kind), visible: lockIn === null });
    this.place(this.halos, piece.cells, { texture: tiles.halo(piece.kind) });
    this.place(this.gems, piece.cells, { texture: tiles.gem(piece.kind) });
    this.place(this.sheens, piece.cells, { texture: tiles.blank(), alpha: 0.5 * ripeness, visible: ripeness > 0 });
    this.drawOutline(advice, samePiece);
  }

  private drawOutline(advice: BlocksAdvice | null, samePiece: boolean): void {
    const { outline, layout } = this;
    if (!advice || advice.cells.length === 0) {
      outline.visible &&= samePiece && this.stage.time - this.advisedAt < OUTLINE_GRACE_MS;
      return;
    }
    const { cells } = advice;
    this.advisedAt = this.stage.time;
    outline.texture = this.tiles.outline(cells);
    outline.position.copyFrom(layout.outlineCorner(cells));
    // Automatic play keeps its advice while it waits after the drop.
    outline.visible = advice.pieces === this.last?.pieces;
  }

  private place(sprites: Sprite[], cells: Cell[], look: Partial<Pick<Sprite, 'texture' | 'alpha' | 'visible'>>): void {
    sprites.forEach((sprite, index) => {
      Object.assign(sprite, look).position.copyFrom(this.layout.centreOf(...cells[index]));
    });
  }

  private fourOn(parent: Container): Sprite[] {
    return Array.from({ length: 4 }, () => parent.addChild(new Sprite({ anchor: 0.5 })));
  }
}
