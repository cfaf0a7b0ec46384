// What a teacher can set.
import type { Allowed, ReadyAssignment, Task } from '../../classes/assignment.ts';
import { campaignLevels, type LevelKind } from '../../editor/kind.ts';
import { PackStore } from '../../editor/pack-store.ts';
import { levelFile } from '../../formats/level-file.ts';
import { type Pack, packFile } from '../../formats/pack.ts';
import { loadLogic, manifests } from '../../manifests.ts';
import { loadReplay } from '../../runs/load.ts';
import { t } from '../../ui/text.ts';
import { loadKinds } from '../gallery/kinds.ts';
import { services } from '../services.ts';

const readyFiles = import.meta.glob<{ ASSIGNMENTS: readonly ReadyAssignment[] }>('../../games/*/screen/assignments.ts');

export interface Offer {
  group: 'ready' | 'pack' | 'mode';
  title: string;
  note: string;
  task: Task;
  allowed?: Allowed;
}

function packOffer(pack: Pack): Offer {
  const note = t('{count, plural, one {# level} other {# levels}}', { count: pack.levels.length });
  return { group: 'pack', title: pack.name, note, task: { kind: 'pack', pack, pars: [] } };
}

async function packsOf(kind: LevelKind<unknown>): Promise<Pack[]> {
  const own = (await new PackStore(services, kind.rules).list()).flatMap(({ pack }) =>
    pack?.levels.length ? [pack] : [],
  );
  const campaign = campaignLevels(kind).map(({ name, level, seed }) => levelFile(kind.game, t(name), level, seed));
  return [...own, packFile(kind.game, t('The {game} campaign', { game: kind.title }), '', campaign)];
}

export async function loadOffers(): Promise<Offer[]> {
  const files = await Promise.all(manifests.map(({ id }) => readyFiles[`../../games/${id}/screen/assignments.ts`]?.()));
  const ready = files.flatMap((file) => file?.ASSIGNMENTS ?? []);
  const packs = await Promise.all(Object.values(await loadKinds()).map((kind) => (kind ? packsOf(kind) : [])));
  const modes = manifests.flatMap(({ id: game, title, modes: all }) =>
    all
      .filter(({ id, measure }) => measure && id !== 'level')
      .map(
        (mode): Offer => ({
          group: 'mode',
          title: t('{game} {mode}', { game: title, mode: mode.title }),
          note: t(mode.blurb),
          task: { kind: 'mode', game, mode: mode.id, goal: null },
        }),
      ),
  );
  return [
    ...ready.map(
      ({ title, teaches, task, allowed }): Offer => ({
        group: 'ready',
        title: t(title),
        note: t(teaches),
        task,
        allowed,
      }),
    ),
    ...packs.flat().map(packOffer),
    ...modes,
  ];
}

/** Where the server cannot work a par out, the solver's result stands for it. */
export async function withPars(task: Task, onProgress: (share: number) => void): Promise<Task> {
  if (task.kind === 'mode' || task.pars.length > 0 || (await loadLogic(task.pack.game)).solver?.par) return task;
  const worker = services.startWorker();
  const pars: (number | null)[] = [];
  try {
    for (const file of task.pack.levels) {
      const { replay } = await worker.jobs.solveLevel(file);
      pars.push(replay && (await loadReplay(replay)).value);
      onProgress(pars.length / task.pack.levels.length);
    }
  } finally {
    worker.stop();
  }
  return { ...task, pars };
}
