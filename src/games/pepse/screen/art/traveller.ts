import { clamp } from '../../../../core/maths.ts';
import { type Brush, disc, glow, mix, TURN } from '../../../../engine/paint.ts';
import type { Spot } from '../../rules/state.ts';
import type { Avatar } from '../../rules/view.ts';
import { lit } from './daylight.ts';
import { onScreen, type Shot, secondsOf } from './shot.ts';

export type Gait = 'standing' | 'walking' | 'jumping' | 'flying';

export function gaitOf({ grounded, flying, vx }: Pick<Avatar, 'grounded' | 'flying' | 'vx'>): Gait {
  if (flying) return 'flying';
  if (!grounded) return 'jumping';
  return vx === 0 ? 'standing' : 'walking';
}

/** Angles are radians, forward from straight down. */
export interface Pose {
  lean: number;
  bob: number;
  legs: [number, number];
  /** How far the cloak streams back, and how far it is spread as a wing, each from 0 to 1. */
  stream: number;
  wing: number;
}

export function poseOf(gait: Gait, seconds: number, { vx, vy }: Pick<Avatar, 'vx' | 'vy'>): Pose {
  const [stride, speed] = [Math.sin(seconds * 17), Math.abs(vx) / 300];
  switch (gait) {
    case 'standing':
      return { lean: 0, bob: 0.7 * Math.sin(seconds * 2.4), legs: [0.08, -0.08], stream: 0, wing: 0 };
    case 'walking':
      return { lean: 0.16, bob: 2.5 * Math.abs(stride), legs: [stride * 1.2, -stride * 1.2], stream: 0.8, wing: 0 };
    case 'jumping':
      return { lean: 0.1 * speed, bob: 0, legs: [0.85, -0.55], stream: clamp(0.5 - vy / 600, 0, 1), wing: 0 };
    case 'flying':
      return {
        lean: 0.1 + 0.4 * speed,
        bob: 0,
        legs: [-0.15, -0.45 + 0.1 * stride],
        stream: 0.6,
        wing: vy > 250 ? 1 : 0.7,
      };
  }
}

/** On Expedition's board: crouched in a dive, with wings spread in a glide, and else upright. */
export function ridingPoseOf({ flying, grounded }: Pick<Avatar, 'flying' | 'grounded'>, diving: boolean): Pose {
  if (diving) return { lean: 0.62, bob: -10, legs: [0.75, -1.3], stream: 1, wing: 0 };
  if (flying) return { lean: 0.3, bob: -1, legs: [0.25, -0.6], stream: 0.8, wing: 0.85 };
  return { lean: grounded ? 0.1 : -0.05, bob: -2, legs: [0.45, -0.5], stream: 0.8, wing: 0 };
}

export interface Figure extends Spot {
  pose: Pose;
  facing: number;
  /** Above 0 it is squashed, and below 0 stretched. */
  squash: number;
  /** How far it leans into a slope or a flight, in radians. Only in Expedition, where it rides a board. */
  pitch?: number;
  /** From the neck to the tip, in the world. */
  scarf: readonly Spot[];
}

const WAIST = 26;

export function neckOf({ x, y, facing, pose, pitch = 0 }: Omit<Figure, 'scarf'>): Spot {
  const [across, up] = [facing * (15 * Math.sin(pose.lean) - 3), WAIST + pose.bob + 14 * Math.cos(pose.lean)];
  const [cosine, sine] = [Math.cos(pitch), Math.sin(pitch)];
  return { x: x + across * cosine - up * sine, y: y + across * sine + up * cosine };
}

/** Its colours take turns along it. */
function paintScarf(brush: Brush, { x, y, scarf }: Figure, colours: readonly string[]): void {
  for (let link = scarf.length - 1; link > 0; link--) {
    brush.beginPath();
    brush.moveTo(scarf[link - 1].x - x, y - scarf[link - 1].y);
    brush.lineTo(scarf[link].x - x, y - scarf[link].y);
    brush.strokeStyle = colours[Math.floor(link / 2) % colours.length];
    brush.lineWidth = 7 - (4.5 * link) / scarf.length;
    brush.stroke();
  }
}

function paintBoard(brush: Brush, colour: string): void {
  brush.beginPath();
  brush.moveTo(-25, -3);
  brush.quadraticCurveTo(-20, 0, -12, 0);
  brush.lineTo(16, 0);
  brush.quadraticCurveTo(26, 0, 30, -7);
  brush.strokeStyle = colour;
  brush.lineWidth = 5;
  brush.stroke();
}

function paintWing(brush: Brush, spread: number, beat: number, colour: string): void {
  brush.save();
  brush.translate(-4, -10);
  brush.rotate(beat);
  brush.scale(spread, spread);
  brush.beginPath();
  brush.moveTo(2, 0);
  brush.quadraticCurveTo(-12, -26, -44, -25);
  brush.quadraticCurveTo(-39, -15, -31, -13);
  brush.quadraticCurveTo(-33, -5, -22, -3);
  brush.quadraticCurveTo(-18, 8, 0, 10);
  brush.fillStyle = colour;
  brush.fill();
  brush.restore();
}

/** `size` enlarges it, for a camera that is far away. */
export function paintTraveller(shot: Shot, figure: Figure, scarf: readonly string[], size = 1): void {
  const { brush, daylight } = shot;
  const { pose, facing, squash } = figure;
  const { x, y } = onScreen(shot, figure);
  // The traveller is dimmed less than the land, to stay easy to find.
  const colour = (noon: string): string => mix(noon, lit(noon, daylight), 0.14);
  const [cloak, fold, dark] = ['#fff3df', '#e3c7ab', '#2b2140'].map(colour);
  const seconds = secondsOf(shot);
  brush.save();
  brush.translate(x, y);
  brush.scale(size, size);
  if (daylight.night > 0) glow(brush, 0, -30, 90, '#ffc679', 0.42 * daylight.night);
  paintScarf(brush, figure, scarf);
  if (figure.pitch !== undefined) {
    brush.rotate(-figure.pitch);
    paintBoard(brush, dark);
  }
  brush.scale(facing * (1 + squash), 1 - squash);
  brush.translate(0, -WAIST - pose.bob);
  brush.rotate(pose.lean);
  if (pose.wing > 0.05) {
    const beat = Math.sin(seconds * 14) * 0.5 * clamp((pose.wing - 0.6) * 2.5, 0, 1);
    paintWing(brush, pose.wing * 0.9, beat + 0.5, colour('#f0a04a'));
    paintWing(brush, pose.wing, beat, colour('#ffcf7d'));
  }
  brush.strokeStyle = dark;
  brush.lineWidth = 4.6;
  pose.legs.forEach((angle, leg) => {
    const hip = leg === 0 ? 3 : -3;
    const [footX, footY] = [hip + 16 * Math.sin(angle), 8 + 16 * Math.cos(angle)];
    brush.beginPath();
    brush.moveTo(hip, 6);
    brush.quadraticCurveTo((hip + footX) / 2 + 4 * Math.abs(angle), (8 + footY) / 2, footX, footY);
    brush.lineTo(footX + 2.5, footY);
    brush.stroke();
  });
  brush.lineWidth = 2.4;
  const hem = -14 - 8 * pose.stream + 1.5 * pose.stream * Math.sin(seconds * 13);
  for (const [fill, back] of [
    [fold, hem],
    [cloak, hem * 0.45],
  ] as const) {
    brush.beginPath();
    brush.moveTo(-6, -15);
    brush.quadraticCurveTo(back * 0.7, -3, back, 12 - (back === hem ? 5 * pose.stream : 0));
    brush.quadraticCurveTo(0, 16, 13, 11);
    brush.quadraticCurveTo(12, -5, 6, -15);
    // An outline keeps the pale cloak apart from snow and sand.
    if (fill === fold) brush.stroke();
    brush.fillStyle = fill;
    brush.fill();
  }
  brush.beginPath();
  brush.arc(1, -23, 11, -TURN * 0.27, TURN * 0.42);
  brush.quadraticCurveTo(-11, -25, -17 - 2 * pose.stream, -31 + 2 * pose.stream);
  brush.quadraticCurveTo(-8, -35, 0, -34);
  brush.stroke();
  brush.fill();
  disc(brush, 4.2, -22.5, 6.8, dark);
  const blink = seconds % 4 > 3.87 ? 0.4 : 1.35;
  for (const eye of [3.2, 8]) disc(brush, eye, -23, blink, '#ffe9a8');
  brush.beginPath();
  brush.roundRect(-9, -15.5, 19, 6.5, 3.2);
  brush.fillStyle = scarf[0];
  brush.fill();
  brush.restore();
}
