import { Container, type Sprite } from 'pixi.js';
import { DULL, GOLD, LIME, RED } from '../../../engine/neon/palette.ts';
import { type DashView, wouldLose } from '../rules/state.ts';
import { stepsOf } from '../rules/steps.ts';
import { canAfford, HOPS, REST } from '../rules/track.ts';
import { paintEnergyTag } from './label-art.ts';
import type { Props } from './props.ts';
import { hopHeight, paintArc } from './track-art.ts';

/** No stage shows more of a route than this. */
const MOST_STEPS_SHOWN = 60;
const ARC_FOOT = 0.14;
/** A hop's tag lies on the face of the tile to tap. */
const TAG_HEIGHT = -0.3;

export interface Guidance {
  /** The move under the pointer or the focus. */
  aimed: number | null;
  /** The moves that the coach shows. */
  advised: string;
}

/** The arc and cost of each move that could come next, or of the coach's route. */
export class Guides {
  readonly layer = new Container();
  private drawn = '';

  constructor(private readonly props: Props) {}

  draw(view: DashView, guidance: Guidance): void {
    const key = `${view.moves} ${view.ending} ${guidance.aimed} ${guidance.advised}`;
    if (key === this.drawn) return;
    this.drawn = key;
    for (const old of this.layer.removeChildren()) old.destroy();
    if (view.ending) return;
    if (guidance.advised.length <= 1) this.drawChoices(view, guidance);
    this.drawRoute(view, guidance.advised.slice(0, MOST_STEPS_SHOWN));
  }

  private drawChoices(view: DashView, { aimed, advised }: Guidance): void {
    const { tile, energy } = view;
    for (const hop of HOPS) {
      if (advised === String(hop)) continue;
      const affordable = canAfford(energy, hop);
      if (!affordable && tile + hop >= view.tiles.length) continue;
      const loses = affordable && wouldLose(view, hop);
      const colour = affordable ? (loses ? RED : LIME) : DULL;
      const bold = aimed === hop && affordable;
      const inviting = affordable && !loses && !advised;
      this.addArc(tile, hop, colour, bold).alpha = bold ? 1 : inviting ? 0.9 : 0.35;
      // A cross, so that a loss is not told by colour alone.
      const text = loses ? `${hop} ×` : String(hop);
      this.addTag(tile + hop, TAG_HEIGHT, text, colour, bold, energy !== null && !loses);
    }
  }

  private drawRoute({ tiles, tile, energy }: DashView, route: string): void {
    let rests = 0;
    const steps = stepsOf(tiles, tile, route);
    steps.forEach(({ move, from }, index) => {
      if (move !== REST) {
        this.addArc(from, move, GOLD, true);
        this.addTag(from + move, TAG_HEIGHT, String(move), GOLD, true, energy !== null);
        rests = 0;
        return;
      }
      rests++;
      if (steps[index + 1]?.move !== REST) this.addTag(from, 1.2, `+${rests}`, GOLD, true, true);
    });
  }

  private addArc(from: number, hop: number, colour: string, bold: boolean): Sprite {
    const arc = this.props.sprite(
      `arc ${hop} ${colour} ${bold}`,
      [0.2, hopHeight(hop) + 0.2, hop + 0.2, 0.2],
      (brush) => paintArc(brush, hop, colour, bold ? 0.095 : 0.06),
    );
    return this.place(arc, from, ARC_FOOT);
  }

  private addTag(tile: number, height: number, text: string, colour: string, filled: boolean, bolt: boolean): Sprite {
    const tag = this.props.sprite(`tag ${text} ${colour} ${filled} ${bolt}`, [0.6, 0.4, 0.6, 0.4], (brush) =>
      paintEnergyTag(brush, text, colour, filled, bolt),
    );
    return this.place(tag, tile, height);
  }

  private place(sprite: Sprite, tile: number, height: number): Sprite {
    sprite.position.set(tile * this.props.tile, -Math.round(height * this.props.tile));
    return this.layer.addChild(sprite);
  }
}
