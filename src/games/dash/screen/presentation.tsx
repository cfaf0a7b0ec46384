import type { Play, Presentation, Show } from '../../../stage/screen.ts';
import { Hud } from './hud.tsx';
import { skyOf } from './palette.ts';
import { Pilot } from './pilot.ts';
import { DashScene } from './scene.ts';
import type { DashTypes } from './types.ts';

export function present(
  show: Show<DashTypes>,
  play: Play | null,
  sky = skyOf(show.view.value.tiles),
): Presentation<DashTypes> {
  const pilot = new Pilot(show, play);
  return {
    createScene: (stage) => new DashScene(stage, show, pilot, sky),
    hud: <Hud show={show} pilot={pilot} />,
    controls: pilot,
  };
}
