import {
  ArrowLeft,
  ArrowRight,
  Download,
  Globe,
  Pencil,
  Play,
  Plus,
  Star,
  TextCursorInput,
  Trash2,
  X,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { fileStem } from '../core/words.ts';
import type { Result, Services } from '../engine/services.ts';
import { type LevelFile, packLevel } from '../formats/level-file.ts';
import { formatPack, MOST_PACKED_LEVELS, type Pack } from '../formats/pack.ts';
import { Button } from '../ui/button.tsx';
import { ask, confirmed, showDialog } from '../ui/dialog.tsx';
import { useTitle } from '../ui/document-title.ts';
import { download } from '../ui/download.ts';
import { Problem, Spinner, useLoaded } from '../ui/states.tsx';
import { rich, t } from '../ui/text.ts';
import { orNotify } from '../ui/toast.tsx';
import { designerHref, everyLevel, levelsHref, packHref, packLevelHref } from './addresses.ts';
import type { LevelKind } from './kind.ts';
import { LevelCard } from './level-card.tsx';
import { LevelChoice, type PackTitle, TitleDialog } from './pack-dialogs.tsx';
import { PackStore } from './pack-store.ts';
import { KitPage } from './page.tsx';
import { starsWon } from './progress.ts';

interface PackPageProps<Level> {
  kind: LevelKind<Level>;
  services: Services;
  name: string;
}

interface PackViewProps<Level> extends PackPageProps<Level> {
  store: PackStore<Level>;
  pack: Pack<Level>;
  results: readonly Result[];
  changeLevels(change: (levels: LevelFile<Level>[]) => LevelFile<Level>[]): void;
  onChanged(): void;
}

async function deletePack<Level>(game: string, store: PackStore<Level>, name: string): Promise<void> {
  const text = t('Its levels go with it, unless they are saved by themselves too.');
  if (!(await confirmed(t('Delete “{name}”?', { name }), text, t('Delete')))) return;
  await store.remove(name);
  location.hash = levelsHref(game);
}

function askAboutNamesake(name: string): Promise<'add' | 'replace' | undefined> {
  return ask({
    title: t('The pack already has a level named “{name}”', { name }),
    answers: [
      { value: 'add', label: t('Keep both') },
      { value: 'replace', label: t('Replace'), kind: 'primary' },
    ],
  });
}

function withLevels<File extends LevelFile>(levels: File[], added: File[], namesakes: 'add' | 'replace'): File[] {
  const changed = [...levels];
  for (const file of added) {
    const place = namesakes === 'replace' ? levels.findIndex(({ name }) => name === file.name) : -1;
    if (place < 0) changed.push(file);
    else changed[place] = file;
  }
  return changed.slice(0, MOST_PACKED_LEVELS);
}

function PackTools<Level>({ kind, services, store, pack, name, onChanged }: PackViewProps<Level>): JSX.Element {
  async function retitle(): Promise<void> {
    const title = await showDialog<PackTitle>((finish) => <TitleDialog initial={pack} finish={finish} />);
    if (!title) return;
    if (title.name === name) return store.change(name, () => title).then(onChanged);
    // Written before the old one goes, so that a failure loses nothing.
    const renamed = await store.add({ ...(await store.load(name)), ...title });
    if (renamed !== name) await store.remove(name);
    location.replace(packHref(kind.game, renamed));
  }
  const isEmpty = pack.levels.length === 0;
  const save = (): void => download(`${kind.game}-${fileStem(name)}.pack.json`, formatPack(pack));
  return (
    <div class="pack-tools">
      <Button kind="quiet" icon={TextCursorInput} onClick={() => orNotify(retitle)}>
        {t('Rename')}
      </Button>
      <Button kind="quiet" icon={Download} disabled={isEmpty} onClick={save}>
        {t('Export')}
      </Button>
      <Button kind="quiet" icon={Globe} disabled={isEmpty} onClick={() => services.publish(pack)}>
        {t('Publish')}
      </Button>
      <Button kind="quiet" icon={Trash2} onClick={() => orNotify(() => deletePack(kind.game, store, name))}>
        {t('Delete')}
      </Button>
    </div>
  );
}

function PackView<Level>(props: PackViewProps<Level>): JSX.Element {
  const { kind, services, name, pack, results, changeLevels } = props;
  const { game } = kind;
  const { levels, author } = pack;
  const [chosen, setChosen] = useState<number>();
  const stars = levels.map(({ level }) => starsWon(kind, results, level));
  const next = stars.indexOf(Math.min(...stars));
  const file = chosen === undefined ? undefined : levels[chosen];

  async function add(): Promise<void> {
    const inPack = new Set(levels.map((each) => JSON.stringify(each)));
    const files = (await everyLevel(kind, services)).filter((each) => !inPack.has(JSON.stringify(each)));
    const most = MOST_PACKED_LEVELS - levels.length;
    const added = await showDialog<LevelFile<Level>[]>((finish) => (
      <LevelChoice kind={kind} files={files} most={most} finish={finish} />
    ));
    if (!added) return;
    const namesakes = added.filter((each) => levels.some(({ name: title }) => title === each.name));
    const choice = namesakes.length === 0 ? 'add' : await askAboutNamesake(namesakes[0].name);
    if (choice) changeLevels((before) => withLevels(before, added, choice));
  }
  /** Without a place to go to, the level is taken out. */
  function move(from: number, to?: number): void {
    changeLevels((before) => {
      const moved = before.splice(from, 1);
      if (to !== undefined) before.splice(to, 0, ...moved);
      return before;
    });
    setChosen(to);
  }
  function choose(index: number): void {
    if (index === chosen) location.hash = packLevelHref(game, name, index);
    else setChosen(index);
  }

  return (
    <div class="level-select">
      <section>
        <header class="pack-head">
          <p class="campaign-total">
            <Star size={18} class="star-won" aria-hidden="true" />
            {rich('{won} / {total}<unseen> stars</unseen>', {
              won: stars.reduce((sum, each) => sum + each, 0),
              total: levels.length * 3,
            })}
            {author && <span class="muted">{rich('by <bdi>{author}</bdi>', { author })}</span>}
          </p>
          <PackTools {...props} />
        </header>
        <div class="level-cards">
          {levels.map(({ name: title, level }, index) => (
            <LevelCard
              key={index}
              kind={kind}
              name={t('{number}. {name}', { number: index + 1, name: title })}
              level={level}
              stars={stars[index]}
              chosen={index === chosen}
              onChoose={() => choose(index)}
            />
          ))}
          {levels.length < MOST_PACKED_LEVELS && (
            <button type="button" class="level-card level-card-new" onClick={() => orNotify(add)}>
              <Plus size={28} aria-hidden="true" />
              {t('Add levels')}
            </button>
          )}
        </div>
      </section>
      {levels.length > 0 && (
        <div class="level-actions">
          <bdi>{file?.name ?? t('{number}. {name}', { number: next + 1, name: levels[next].name })}</bdi>
          {file && chosen !== undefined && (
            <>
              <Button
                icon={ArrowLeft}
                label={t('Move earlier')}
                disabled={chosen === 0}
                onClick={() => move(chosen, chosen - 1)}
              />
              <Button
                icon={ArrowRight}
                label={t('Move later')}
                disabled={chosen === levels.length - 1}
                onClick={() => move(chosen, chosen + 1)}
              />
              <Button
                icon={X}
                label={t('Take out of the pack')}
                onClick={() =>
                  confirmed(t('Take “{name}” out of the pack?', { name: file.name }), undefined, t('Take out')).then(
                    (yes) => yes && move(chosen),
                  )
                }
              />
              <Button icon={Pencil} label={t('Edit a copy')} href={designerHref(game, { code: packLevel(file) })} />
            </>
          )}
          <Button
            kind="primary"
            icon={Play}
            href={packLevelHref(game, name, file && chosen !== undefined ? chosen : next)}
          >
            {t('Play')}
          </Button>
        </div>
      )}
    </div>
  );
}

/** The page at `#/GAME/levels?pack=NAME`: play a pack like a campaign, or arrange it. */
export function PackPage<Level>(props: PackPageProps<Level>): JSX.Element {
  const { kind, services, name } = props;
  const store = useMemo(() => new PackStore<Level>(services, kind.rules), [services, kind]);
  const [changes, setChanges] = useState(0);
  const { value, error } = useLoaded(
    () => Promise.all([store.find(name), services.results(kind.game)]),
    [store, changes],
  );
  const back = levelsHref(kind.game);
  useTitle(name);
  if (error) return <Problem title={t('The pack cannot be opened')} error={error} back={back} />;
  if (!value) return <Spinner label={t('Loading levels')} />;
  const [saved, results] = value;
  const onChanged = (): void => setChanges((count) => count + 1);
  const changeLevels: PackViewProps<Level>['changeLevels'] = (change) =>
    orNotify(() => store.change(name, ({ levels }) => ({ levels: change(levels) })).then(onChanged));
  return (
    <KitPage game={kind.game} back={back} heading={<bdi>{name}</bdi>}>
      {saved.pack ? (
        <PackView
          {...props}
          store={store}
          pack={saved.pack}
          results={results}
          changeLevels={changeLevels}
          onChanged={onChanged}
        />
      ) : (
        <div class="state">
          <p role="alert">{t(saved.damage)}</p>
          <Button icon={Trash2} onClick={() => orNotify(() => deletePack(kind.game, store, name))}>
            {t('Delete')}
          </Button>
        </div>
      )}
    </KitPage>
  );
}
