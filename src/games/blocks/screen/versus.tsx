import type { JSX } from 'preact';
import { msg } from '../../../core/message.ts';
import type { Play, Scene, ShownRun, VersusScreen } from '../../../engine/screen.ts';
import { Field, SeatArena } from '../../../ui/arena.tsx';
import { rich, t } from '../../../ui/text.ts';
import { paintNight } from './art.ts';
import { BlocksControls } from './controls.ts';
import { aspectOf } from './layout.ts';
import { BlocksScene, isInDanger } from './scene.ts';
import { repeatDelay, repeatInterval, softDropSpeed, touchControls } from './settings.ts';
import { GestureSurface, thumbsFor } from './touch.tsx';
import type { BlocksTypes } from './types.ts';

function SeatHud({ run, play }: { run: ShownRun<BlocksTypes>; play: Play | null }): JSX.Element {
  const arena = (
    <SeatArena class="blocks" thumbs={play ? thumbsFor(play, true) : undefined}>
      <Field role="img" aria-label={t('The well')} />
    </SeatArena>
  );
  if (!play) return arena;
  return (
    <GestureSurface run={run} play={play}>
      {arena}
    </GestureSurface>
  );
}

export const versus: VersusScreen<BlocksTypes> = {
  open: (run, play, look) => ({
    createScene: (stage) => new BlocksScene(stage, run, look),
    hud: <SeatHud key={run} run={run} play={play} />,
    controls: play ? new BlocksControls(run, play, look.own) : undefined,
  }),
  createBackdrop(stage): Scene<BlocksTypes> {
    stage.paintBackdrop('night', paintNight);
    return {};
  },
  aspects: { full: aspectOf('versus', 'full'), slim: aspectOf('versus', 'slim'), mini: aspectOf('versus', 'mini') },
  hasThumbs: () => touchControls.value === 'buttons',
  keyboardHalves: {
    left: {
      left: ['KeyA'],
      right: ['KeyD'],
      down: ['KeyS'],
      drop: ['KeyW'],
      ccw: ['KeyC'],
      cw: ['KeyV'],
      flip: ['KeyF'],
      hold: ['KeyQ'],
    },
    right: {
      left: ['ArrowLeft'],
      right: ['ArrowRight'],
      down: ['ArrowDown'],
      drop: ['ArrowUp'],
      ccw: ['Comma'],
      cw: ['Period'],
      flip: ['KeyL'],
      hold: ['Slash'],
    },
  },
  handling: [repeatDelay, repeatInterval, softDropSpeed],
  pace: { label: msg('Pieces/s'), count: ({ pieces }) => pieces },
  isInDanger,
  howToPlay: () => (
    <ul>
      <li>{rich('Clear two rows or more to <b>attack</b>. Quads, T-spins and combos send the most.')}</li>
      <li>
        {rich('<b>Garbage</b> waits in the meter beside your well. Once it is red, it rises when you clear nothing.')}
      </li>
      <li>{rich('Your attacks <b>cancel</b> your own garbage first.')}</li>
    </ul>
  ),
};
