import { causeOf } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import type { Services } from '../engine/services.ts';
import type { LevelFile } from '../formats/level-file.ts';
import { MOST_PACKED_LEVELS, type OpenedPack, soundPart } from '../formats/pack.ts';
import { loadLogic } from '../manifests.ts';
import { readLevels } from '../runs/solve.ts';
import { t } from '../ui/text.ts';
import { readTextFile } from '../ui/text-file.tsx';
import { notify, notifyProblem } from '../ui/toast.tsx';
import { packHref } from './addresses.ts';
import type { LevelKind } from './kind.ts';
import { PackStore } from './pack-store.ts';

/** Keeps a pack on the device, and shows it. A set that is too long for one becomes several. */
export async function importPack(game: Game, services: Services, opened: OpenedPack): Promise<void> {
  const damaged = opened.levels.filter((each) => 'damage' in each);
  const whole = soundPart(opened);
  const store = new PackStore(services, game);
  const names: string[] = [];
  for (let first = 0; first < Math.max(1, whole.levels.length); first += MOST_PACKED_LEVELS)
    names.push(await store.add({ ...whole, levels: whole.levels.slice(first, first + MOST_PACKED_LEVELS) }));
  if (damaged.length > 0)
    notifyProblem(
      t('Left out {count, plural, one {# damaged level} other {# damaged levels}}. {damage}', {
        count: damaged.length,
        damage: damaged[0].damage,
      }),
    );
  notify(
    t('Imported {levels, plural, one {# level} other {# levels}} as {packs, plural, one {a pack} other {# packs}}.', {
      levels: whole.levels.length,
      packs: names.length,
    }),
  );
  location.hash = packHref(game.id, names[0]);
}

/** Returns the level of a file that holds one. Several become a pack. */
export async function importLevels<Level>(
  kind: LevelKind<Level>,
  services: Services,
  chosen: File,
): Promise<LevelFile<Level> | undefined> {
  try {
    const bytes = await readTextFile(chosen);
    if (!bytes) return undefined;
    const found = readLevels(bytes, [await loadLogic(kind.game)]);
    if (found.kind === 'level') return found.file as LevelFile<Level>;
    if (found.kind === 'set' && found.levels.length === 1) return found.levels[0] as LevelFile<Level>;
    await importPack(kind.rules, services, { ...found, name: found.name || chosen.name.replace(/(?<=.)\.\w+$/, '') });
  } catch (error) {
    notifyProblem(t('{name} cannot be opened. {cause}', { name: chosen.name, cause: causeOf(error) }));
  }
  return undefined;
}
