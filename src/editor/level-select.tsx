import { Pencil, PencilRuler, Play, TextCursorInput, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { causeOf } from '../core/errors.ts';
import type { Services } from '../engine/services.ts';
import { Button } from '../ui/button.tsx';
import { ask } from '../ui/dialog.tsx';
import { useTitle } from '../ui/document-title.ts';
import { Problem, Spinner, useLoaded } from '../ui/states.tsx';
import { rich, t } from '../ui/text.ts';
import { notify, notifyProblem } from '../ui/toast.tsx';
import { designerHref, type LevelAddress, playHref } from './addresses.ts';
import { designOf } from './drafts.ts';
import { builtInChapters, type LevelKind } from './kind.ts';
import { LevelCard } from './level-card.tsx';
import { PackList } from './pack-list.tsx';
import { PackPage } from './pack-page.tsx';
import { PackStore } from './pack-store.ts';
import { KitPage } from './page.tsx';
import { starsWon } from './progress.ts';
import { renameLevel } from './saving.tsx';
import { LevelStore } from './store.ts';

interface Entry<Level> {
  name: string;
  address: LevelAddress;
  level: Level | undefined;
}

async function deleteLevel<Level>(store: LevelStore<Level>, name: string): Promise<boolean> {
  const answers = [{ value: 'delete', label: t('Delete'), kind: 'danger' }] as const;
  if (!(await ask({ title: t('Delete “{name}”?', { name }), text: t('This cannot be undone.'), answers })))
    return false;
  try {
    await store.remove(name);
    notify(t('Deleted “{name}”.', { name }));
    return true;
  } catch (error) {
    notifyProblem(t(causeOf(error)));
    return false;
  }
}

interface LevelSelectProps<Level> {
  kind: LevelKind<Level>;
  services: Services;
}

function LevelList<Level>({ kind, services }: LevelSelectProps<Level>): JSX.Element {
  const { game } = kind;
  const store = useMemo(() => new LevelStore<Level>(services, kind.rules), [services, kind]);
  const [chosen, setChosen] = useState<Entry<Level>>();
  const [changes, setChanges] = useState(0);
  const { value, error } = useLoaded(
    () => Promise.all([store.list(), services.results(game), new PackStore<Level>(services, kind.rules).list()]),
    [store, changes],
  );
  useTitle(t('{game} levels', { game: kind.title }));
  if (error) return <Problem title={t('The levels cannot be listed')} error={error} back={`#/${game}`} />;
  if (!value) return <Spinner label={t('Loading levels')} />;

  const [saved, results, packs] = value;
  const isChosen = ({ address }: Entry<Level>): boolean => JSON.stringify(chosen?.address) === JSON.stringify(address);
  /** Choosing a level again plays it, since Play is a long way off by keyboard or gamepad. */
  function choose(entry: Entry<Level>): void {
    if (isChosen(entry)) location.hash = playHref(game, entry.address, 'levels');
    else setChosen(entry);
  }
  const card = (entry: Entry<Level>): JSX.Element => (
    <LevelCard
      key={JSON.stringify(entry.address)}
      kind={kind}
      name={entry.name}
      level={entry.level}
      stars={entry.level && starsWon(kind, results, entry.level)}
      chosen={isChosen(entry)}
      onChoose={() => choose(entry)}
    />
  );
  async function changed(old: string, name?: string): Promise<void> {
    setChosen(chosen && name !== undefined ? { ...chosen, name, address: { saved: name } } : undefined);
    setChanges(changes + 1);
    (await designOf(kind, services)).followSaved(old, name);
  }
  async function deleteChosen(): Promise<void> {
    if (chosen && (await deleteLevel(store, chosen.name))) await changed(chosen.name);
  }
  async function renameChosen(): Promise<void> {
    const name = chosen && (await renameLevel(kind, store, chosen.name));
    if (chosen && name !== undefined) await changed(chosen.name, name);
  }

  return (
    <KitPage game={game} heading={rich('{game} levels', { game: <span>{kind.title}</span> })}>
      <div class="level-select">
        <section>
          <h2>{t('Your levels')}</h2>
          <div class="level-cards">
            {saved.map(({ name, file }) => card({ name, address: { saved: name }, level: file?.level }))}
            <a class="level-card level-card-new" href={designerHref(game)}>
              <PencilRuler size={28} aria-hidden="true" />
              {saved.length === 0 ? t('Design your first level') : t('Open the designer')}
            </a>
          </div>
        </section>
        <PackList kind={kind} services={services} packs={packs} results={results} />
        {builtInChapters(kind).map(({ title, levels }) => (
          <section key={levels[0].id} style={{ '--cards': levels.length }}>
            <h2>{t(title)}</h2>
            <div class="level-cards">
              {levels.map(({ id, name, level }) => card({ name: t(name), address: { builtin: id }, level }))}
            </div>
          </section>
        ))}
        <div class="level-actions">
          <bdi class={chosen ? '' : 'muted'}>{chosen?.name ?? t('Choose a level')}</bdi>
          {chosen && 'saved' in chosen.address && (
            <>
              <Button icon={TextCursorInput} label={t('Rename')} onClick={renameChosen} />
              <Button icon={Trash2} label={t('Delete')} onClick={deleteChosen} />
            </>
          )}
          <Button icon={Pencil} disabled={!chosen} href={chosen && designerHref(game, chosen.address)}>
            {t('Edit')}
          </Button>
          <Button
            kind="primary"
            icon={Play}
            disabled={!chosen}
            href={chosen && playHref(game, chosen.address, 'levels')}
          >
            {t('Play')}
          </Button>
        </div>
      </div>
    </KitPage>
  );
}

/** The page at `#/GAME/levels`: choose a pack, or a saved or built-in level, then play or edit it. */
export function LevelSelect<Level>({
  params,
  ...props
}: LevelSelectProps<Level> & { params: URLSearchParams }): JSX.Element {
  const pack = params.get('pack');
  return pack === null ? <LevelList {...props} /> : <PackPage {...props} name={pack} />;
}
