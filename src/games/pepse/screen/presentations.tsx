// What is made for one run of each kind.
import { signal } from '@preact/signals';
import { OneButtonControls } from '../../../engine/input/one-button.ts';
import type { Play, Presentation, ShownRun } from '../../../engine/screen.ts';
import { Landscape } from './art/landscape.ts';
import { WalkControls } from './controls.ts';
import { ExpeditionHud } from './expedition/hud.tsx';
import { ExpeditionScene } from './expedition/scene.ts';
import { WalkHud } from './hud.tsx';
import { Announcer } from './records/announcer.ts';
import { Logbook } from './records/logbook.ts';
import { WalkScene } from './scene.ts';
import { landOf } from './scenery/land.ts';
import type { ExpeditionTypes, PepseTypes, PictureSettings, Preview, WalkTypes } from './types.ts';

/** For the end screen, which is given only the run. */
export const logbooks = new WeakMap<ShownRun<PepseTypes>, Logbook>();

export function isExpedition(run: ShownRun<PepseTypes>): run is ShownRun<ExpeditionTypes> {
  return run.config.mode === 'expedition';
}

export function openWalk(run: ShownRun<WalkTypes>, play: Play | null): Presentation<WalkTypes> {
  const setting = {
    land: landOf(run.config, run.seed),
    landscape: new Landscape(),
    preview: signal<Preview>(null),
    picture: signal<PictureSettings>(null),
  };
  return {
    createScene: (stage) => new WalkScene(stage, setting),
    paintsEveryFrame: true,
    hud: <WalkHud key={run} run={run} play={play} announcer={new Announcer(run, play?.services)} {...setting} />,
    controls: play ? new WalkControls(run, play) : undefined,
  };
}

export function openExpedition(run: ShownRun<ExpeditionTypes>, play: Play | null): Presentation<ExpeditionTypes> {
  const [land, picture] = [landOf(run.config, run.seed), signal<PictureSettings>(null)];
  const logbook = play && new Logbook(run, land.geography, play.services);
  if (logbook) logbooks.set(run, logbook);
  const setting = { land, landscape: new Landscape(), picture, logbook };
  const button = { name: 'dive', isHeld: () => run.view.value.held.length > 0 };
  return {
    createScene: (stage) => new ExpeditionScene(stage, setting),
    paintsEveryFrame: true,
    hud: <ExpeditionHud key={run} run={run} play={play} logbook={logbook} picture={play?.services ? picture : null} />,
    controls: play ? new OneButtonControls(button, run, play) : undefined,
  };
}
