import type { Play, Presentation, ShownRun } from '../../../engine/screen.ts';
import { BubblesControls } from './controls.ts';
import { Hud } from './hud.tsx';
import { BubblesScene } from './scene.ts';
import type { BubblesTypes } from './types.ts';

export function present(run: ShownRun<BubblesTypes>, play: Play | null): Presentation<BubblesTypes> {
  const controls = new BubblesControls(run, play);
  return {
    createScene: (stage) => new BubblesScene(stage, controls),
    hud: <Hud key={controls} controls={controls} />,
    controls,
  };
}
