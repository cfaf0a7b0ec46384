import { clamp, lerp } from '../../../core/maths.ts';
import type { Spot } from '../rules/state.ts';
import type { Avatar } from '../rules/view.ts';
import { BLOCK } from '../rules/world.ts';
import { type Figure, gaitOf, neckOf, type Pose, poseOf } from './art/traveller.ts';

const LINKS = 14;
const LINK_LENGTH = 5;
/** Pixels a millisecond: quicker than a jump, so only a step is smoothed. */
const CLIMB = 0.42;

type Motion = Pick<Avatar, 'grounded' | 'flying' | 'facing' | 'vx' | 'vy'>;

/** The share of the way that a follower goes in `elapsed` milliseconds, whatever the frame rate. */
export function easing(elapsed: number, lag: number): number {
  return 1 - Math.exp(-elapsed / lag);
}

/** Gives the traveller weight: poses blend, steps are climbed, landings squash and the scarf trails. */
export class Puppet {
  squash = 0;
  private figure: Figure | undefined;

  move(at: Spot, avatar: Motion, seconds: number, elapsed: number, riding?: { pose: Pose; pitch: number }): Figure {
    const wanted = riding?.pose ?? poseOf(gaitOf(avatar), seconds, avatar);
    const last = this.figure ?? { ...at, pose: wanted, pitch: riding?.pitch, scarf: [] };
    const share = easing(elapsed, 45);
    const blend = (part: Exclude<keyof Pose, 'legs'>): number => lerp(last.pose[part], wanted[part], share);
    const leg = (index: number): number => lerp(last.pose.legs[index], wanted.legs[index], share);
    this.squash *= 1 - easing(elapsed, 90);
    const body: Omit<Figure, 'scarf'> = {
      x: at.x,
      y: riding ? at.y : clamp(last.y + CLIMB * elapsed, at.y - BLOCK, at.y),
      pitch: riding && lerp(last.pitch ?? 0, riding.pitch, easing(elapsed, 25)),
      facing: avatar.facing,
      squash: this.squash,
      pose: {
        lean: blend('lean'),
        bob: blend('bob'),
        stream: blend('stream'),
        wing: blend('wing'),
        legs: [leg(0), leg(1)],
      },
    };
    const scarf = [neckOf(body)];
    for (let link = 1; link < LINKS; link++) {
      const ahead = scarf[link - 1];
      const old = last.scarf[link] ?? { x: ahead.x - avatar.facing * LINK_LENGTH, y: ahead.y };
      const flutter = Math.sin(seconds * 9 - link * 0.62) * (0.05 + Math.abs(avatar.vx) / 2200);
      const [dx, dy] = [old.x - ahead.x - avatar.facing * 0.2 * elapsed, old.y - ahead.y + (flutter - 0.025) * elapsed];
      const length = Math.hypot(dx, dy) || 1;
      scarf.push({ x: ahead.x + (dx / length) * LINK_LENGTH, y: ahead.y + (dy / length) * LINK_LENGTH });
    }
    this.figure = { ...body, scarf };
    return this.figure;
  }
}
