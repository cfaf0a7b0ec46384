import { Container, type Sprite } from 'pixi.js';
import { CYAN, GOLD } from '../../../engine/neon/palette.ts';
import { PORTAL_MIDDLE, paintChevrons } from '../../../engine/neon/prop-art.ts';
import { alpha, WARM_WHITE } from '../../../engine/paint.ts';
import { t } from '../../../ui/text.ts';
import type { DashView } from '../rules/state.ts';
import { CARRY, canStandOn, SPIKE } from '../rules/track.ts';
import type { Camera } from './camera.ts';
import { paintEnergyTag, paintText } from './label-art.ts';
import { around, type Props, type Reach } from './props.ts';
import {
  GATE_HEIGHT,
  paintConduit,
  paintFinish,
  paintFloor,
  paintGate,
  paintSpike,
  paintTeleport,
  SLAB_DEPTH,
} from './track-art.ts';

const TILE_REACH: Reach = [0.8, 1.4, 0.8, 0.6];
const DIP_MS = 260;

interface Shown {
  whole: Container;
  arrows?: Sprite;
}

/** The track. Only the tiles in sight have sprites. */
export class Tiles {
  readonly layer = new Container();
  private readonly shown = new Map<number, Shown>();
  private landing = { tile: -1, at: 0 };

  constructor(
    private readonly props: Props,
    private readonly level: Pick<DashView, 'tiles' | 'target'>,
  ) {}

  /** The tile gives a little under the cube. */
  press(tile: number, time: number): void {
    this.landing = { tile, at: time };
  }

  /** How far a tile is pressed down, in pixels. */
  dip(tile: number, time: number): number {
    const share = (time - this.landing.at) / DIP_MS;
    return tile === this.landing.tile && share < 1
      ? Math.sin(share * Math.PI) * (1 - share) * 0.16 * this.props.tile
      : 0;
  }

  draw({ left, across }: Camera, time: number): void {
    const first = Math.max(0, Math.floor(left) - CARRY);
    const last = Math.min(this.level.tiles.length - 1, Math.ceil(left + across) + 1);
    for (const [index, { whole }] of this.shown) {
      if (index >= first && index <= last) continue;
      whole.destroy({ children: true });
      this.shown.delete(index);
    }
    for (let index = first; index <= last; index++) {
      const { whole, arrows } = this.shown.get(index) ?? this.show(index);
      whole.y = this.dip(index, time);
      if (arrows) arrows.x = Math.sin(time * 0.005 + index) * 0.04 * this.props.tile;
    }
  }

  private show(index: number): Shown {
    const { props } = this;
    const { tiles, target } = this.level;
    const whole = this.layer.addChild(new Container({ x: index * props.tile }));
    const add = (sprite: Sprite, y = 0): Sprite =>
      whole.addChild(Object.assign(sprite, { y: Math.round(y * props.tile) }));
    const shown: Shown = { whole };
    const isLast = index === tiles.length - 1;
    if (isLast) add(props.sprite('gate', [0.8, GATE_HEIGHT + 0.3, 0.8, 0.3], paintGate));
    if (isLast && target > 0) {
      const text = target > 99_999 ? t('Target') : t('Keep {target, number}', { target });
      const tag = props.sprite(`target ${text}`, [1.3, 0.4, 1.3, 0.4], (brush) =>
        paintEnergyTag(brush, text, GOLD, true),
      );
      add(tag, -GATE_HEIGHT - 0.34);
    }

    if (canStandOn(tiles, index)) {
      add(isLast ? props.sprite('finish', TILE_REACH, paintFinish) : props.sprite('floor', TILE_REACH, paintFloor));
    } else if (tiles[index] === SPIKE) {
      add(props.sprite('spike', TILE_REACH, paintSpike));
    } else {
      // Lines that overlap run at different depths.
      const depth = 0.18 + 0.11 * (index % CARRY);
      const reach: Reach = [0.1, 0, CARRY + 0.2, SLAB_DEPTH + depth + 0.25];
      add(props.sprite(`conduit ${depth}`, reach, (brush) => paintConduit(brush, CARRY, depth, CYAN)));
      add(props.sprite('teleport', TILE_REACH, paintTeleport));
      shown.arrows = add(props.sprite('chevrons', around(0.2), paintChevrons), -PORTAL_MIDDLE);
    }
    const number = props.sprite(`number ${index}`, [0.4, 0.15, 0.4, 0.15], (brush) =>
      paintText(brush, String(index), 0, 0, 0.23, alpha(WARM_WHITE, 0.5)),
    );
    add(number, SLAB_DEPTH * 0.58);
    this.shown.set(index, shown);
    return shown;
  }
}
