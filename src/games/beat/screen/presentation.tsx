import { Soundtrack } from '../../../engine/audio/soundtrack.ts';
import { OneButtonControls } from '../../../engine/input/one-button.ts';
import type { Play, Presentation, ShownRun } from '../../../engine/screen.ts';
import { routeFrom, solverOf } from '../coach/route.ts';
import { cubeAtStart } from '../rules/state.ts';
import { Hud } from './hud.tsx';
import { BeatScene } from './scene.ts';
import { skyOf } from './skies.ts';
import { songOf } from './songs.ts';
import type { BeatTypes } from './types.ts';

export function present(run: ShownRun<BeatTypes>, play: Play | null): Presentation<BeatTypes> {
  const { level, practice } = run.view.peek();
  const solver = solverOf(level, practice);
  const { course } = solver;
  const setting = {
    course,
    practice,
    sky: skyOf(level),
    presses: [...routeFrom(solver, cubeAtStart(course, practice))],
  };
  const soundtrack = new Soundtrack(songOf(level), ({ part }) => part !== 'lead');
  const button = { name: 'jump', isHeld: () => run.view.peek().held, isTimed: true };
  return {
    createScene: (stage) => new BeatScene(stage, run, setting, soundtrack),
    hud: <Hud key={run} run={run} play={play} />,
    controls: play ? new OneButtonControls(button, run, play) : undefined,
  };
}
