import { Layers, TriangleAlert, Upload } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Result, Services } from '../engine/services.ts';
import { packLevel } from '../formats/level-file.ts';
import { packFile } from '../formats/pack.ts';
import { FileButton } from '../ui/button.tsx';
import { showDialog } from '../ui/dialog.tsx';
import { t } from '../ui/text.ts';
import { orNotify } from '../ui/toast.tsx';
import { designerHref, packHref } from './addresses.ts';
import { importLevels } from './importing.ts';
import type { LevelKind } from './kind.ts';
import { spellingProblem } from './names.ts';
import { PackStore, type SavedPack } from './pack-store.ts';
import { starsWon } from './progress.ts';
import { NameDialog } from './saving.tsx';

interface PackListProps<Level> {
  kind: LevelKind<Level>;
  services: Services;
  packs: readonly SavedPack<Level>[];
  results: readonly Result[];
}

async function newPack<Level>(kind: LevelKind<Level>, services: Services): Promise<void> {
  const wanted = await showDialog<string>((finish) => (
    <NameDialog title={t('Name your pack')} suggestion="" problemWith={spellingProblem} finish={finish} />
  ));
  if (wanted === undefined) return;
  const name = await new PackStore(services, kind.rules).add(packFile(kind.game, wanted, services.playerName(), []));
  location.hash = packHref(kind.game, name);
}

/** The packs in the level list. */
export function PackList<Level>({ kind, services, packs, results }: PackListProps<Level>): JSX.Element {
  async function open([chosen]: File[]): Promise<void> {
    const file = chosen && (await importLevels(kind, services, chosen));
    if (file) location.hash = designerHref(kind.game, { code: packLevel(file) });
  }
  return (
    <section class="level-packs">
      <header>
        <h2>{t('Your packs')}</h2>
        <FileButton kind="quiet" icon={Upload} onFiles={open}>
          {t('Import')}
        </FileButton>
      </header>
      <div class="level-cards">
        {packs.map(({ name, pack }) => (
          <a key={name} class="level-card pack-card" href={packHref(kind.game, name)}>
            <span class="level-thumbnail" aria-hidden="true">
              {pack?.levels[0] ? (
                kind.thumbnail(pack.levels[0].level)
              ) : pack ? (
                <Layers size={30} />
              ) : (
                <TriangleAlert size={30} />
              )}
            </span>
            <span class="level-name">
              <bdi>{name}</bdi>
            </span>
            <small>
              {pack
                ? t('{won, number} of {count, plural, one {# level} other {# levels}} won', {
                    won: pack.levels.filter(({ level }) => starsWon(kind, results, level) > 0).length,
                    count: pack.levels.length,
                  })
                : t('Damaged')}
            </small>
          </a>
        ))}
        <button type="button" class="level-card level-card-new" onClick={() => orNotify(() => newPack(kind, services))}>
          <Layers size={28} aria-hidden="true" />
          {packs.length === 0 ? t('Put levels together in a pack') : t('New pack')}
        </button>
      </div>
    </section>
  );
}
