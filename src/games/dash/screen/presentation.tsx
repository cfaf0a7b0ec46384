import { skyOf } from '../../../engine/neon/palette.ts';
import type { Play, Presentation, ShownRun } from '../../../engine/screen.ts';
import { DashControls } from './controls.ts';
import { Hud } from './hud.tsx';
import { DashScene } from './scene.ts';
import type { DashTypes } from './types.ts';

export function present(
  run: ShownRun<DashTypes>,
  play: Play | null,
  sky = skyOf(run.view.value.tiles),
): Presentation<DashTypes> {
  const controls = new DashControls(run, play);
  return {
    createScene: (stage) => new DashScene(stage, run, controls, sky),
    hud: <Hud run={run} controls={controls} />,
    controls,
  };
}
