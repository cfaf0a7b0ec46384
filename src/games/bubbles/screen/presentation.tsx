import type { Play, Presentation, Show } from '../../../stage/screen.ts';
import { Gunner } from './gunner.ts';
import { Hud } from './hud.tsx';
import { BubblesScene } from './scene.ts';
import type { BubblesTypes } from './types.ts';

export function present(show: Show<BubblesTypes>, play: Play | null): Presentation<BubblesTypes> {
  const gunner = new Gunner(show, play);
  return {
    createScene: (stage) => new BubblesScene(stage, gunner),
    hud: <Hud key={gunner} gunner={gunner} />,
    controls: gunner,
  };
}
