// A level in an address: `builtin=ID`, `saved=NAME`, `pack=NAME&number=N`, or `code=…`, which holds the whole level.
import { RecadeError } from '../core/errors.ts';
import type { BaseConfig } from '../core/game.ts';
import { msg, verbatim } from '../core/message.ts';
import type { PageProps, Setup } from '../engine/screen.ts';
import type { Services } from '../engine/services.ts';
import { type LevelFile, levelConfig, levelFile, packLevel, unpackLevel } from '../formats/level-file.ts';
import { slotOf } from '../runs/slot.ts';
import { t } from '../ui/text.ts';
import type { Origin } from './design.ts';
import { type BuiltInLevel, builtInLevels, campaignLevels, type LevelKind } from './kind.ts';
import { PackStore } from './pack-store.ts';
import { nextInCampaign } from './progress.ts';
import { LevelStore } from './store.ts';

export type LevelAddress =
  { builtin: string } | { saved: string } | { code: string } | { pack: string; number: string };

/** The page that a run was started from, and leads back to. */
type Start = 'designer' | 'levels';

export function playHref(game: string, address: LevelAddress, from?: Start): string {
  return `#/${game}/level?${new URLSearchParams({ ...(from && { from }), ...address })}`;
}

export function designerHref(game: string, address?: LevelAddress): string {
  return `#/${game}/designer${address ? `?${new URLSearchParams(address)}` : ''}`;
}

export function levelsHref(game: string): string {
  return `#/${game}/levels`;
}

export function packHref(game: string, pack: string): string {
  return `${levelsHref(game)}?${new URLSearchParams({ pack })}`;
}

export function packLevelHref(game: string, pack: string, index: number): string {
  return playHref(game, { pack, number: String(index + 1) });
}

/** A whole link that plays the level for anyone. */
export function shareLink(file: LevelFile): string {
  return new URL(playHref(file.game, { code: packLevel(file) }), window.location.href).href;
}

function findBuiltIn<Level>(kind: LevelKind<Level>, id: string): BuiltInLevel<Level> {
  const found = builtInLevels(kind).find((level) => level.id === id);
  if (!found) throw new RecadeError('not-found', msg('There is no built-in level “{id}”.', { id }));
  return found;
}

function fileOf<Level>({ game }: LevelKind<Level>, { name, level, seed }: BuiltInLevel<Level>): LevelFile<Level> {
  return levelFile(game, t(name), level, seed);
}

/** A screen's `levels`: those that are saved on the device, the built-in ones, and those of packs. */
export async function everyLevel<Level>(kind: LevelKind<Level>, services: Services): Promise<LevelFile<Level>[]> {
  const saved = await new LevelStore<Level>(services, kind.rules).list();
  const packs = await new PackStore<Level>(services, kind.rules).list();
  return [
    ...saved.flatMap(({ file }) => file ?? []),
    ...builtInLevels(kind).map((level) => fileOf(kind, level)),
    ...packs.flatMap(({ pack }) => pack?.levels ?? []),
  ];
}

/** The level that an address names, if it names one. */
export async function addressedLevel<Level>(
  kind: LevelKind<Level>,
  { params, services }: PageProps,
): Promise<{ file: LevelFile<Level>; origin: Origin } | undefined> {
  const [id, saved, code] = ['builtin', 'saved', 'code'].map((name) => params.get(name));
  if (code !== null) return { file: unpackLevel(kind.rules, code) as LevelFile<Level>, origin: 'file' };
  if (saved !== null) return { file: await new LevelStore<Level>(services, kind.rules).load(saved), origin: 'saved' };
  if (id === null) return undefined;
  return { file: fileOf(kind, findBuiltIn(kind, id)), origin: 'built-in' };
}

function builtInSetup<Level>(kind: LevelKind<Level>, builtIn: BuiltInLevel<Level>): Setup {
  const { name, level, seed } = builtIn;
  const campaign = campaignLevels(kind);
  const number = campaign.indexOf(builtIn) + 1;
  const following = number > 0 ? campaign.at(number) : undefined;
  return {
    config: levelConfig(level),
    seed,
    title: number > 0 ? msg('{number}. {name}', { number, name }) : name,
    next: following && { label: msg('Next level'), href: playHref(kind.game, { builtin: following.id }) },
  };
}

/** A screen's `nextAfter`: the campaign level after the one with this config. */
export function nextLevelAfter<Level>(kind: LevelKind<Level>, config: BaseConfig): Setup['next'] {
  const slot = slotOf(kind.rules, config);
  const played = campaignLevels(kind).find(({ level }) => slotOf(kind.rules, levelConfig(level)) === slot);
  return played && builtInSetup(kind, played).next;
}

async function packSetup<Level>(kind: LevelKind<Level>, name: string, { params, services }: PageProps): Promise<Setup> {
  const { levels } = await new PackStore<Level>(services, kind.rules).load(name);
  const number = Number(params.get('number') ?? 1);
  const file = levels[number - 1];
  if (!file) throw new RecadeError('not-found', msg('“{name}” has no such level.', { name }));
  const back = packHref(kind.game, name);
  const next =
    number < levels.length
      ? { label: msg('Next level'), href: packLevelHref(kind.game, name, number) }
      : { label: msg('Back to the pack'), href: back };
  const title = msg('{number}. {name}', { number, name: file.name });
  return { config: levelConfig(file.level), seed: file.seed, title, back, next };
}

/** A screen's `prepare` for the mode `level`. An address without a level goes on with the campaign. */
export async function prepareLevel<Level>(kind: LevelKind<Level>, props: PageProps): Promise<Setup> {
  const { game } = kind;
  const [from, pack] = [props.params.get('from'), props.params.get('pack')];
  if (pack !== null) return packSetup(kind, pack, props);
  const back = from === 'designer' ? designerHref(game) : from === 'levels' ? levelsHref(game) : undefined;
  const found = await addressedLevel(kind, props);
  if (!found) {
    const next = nextInCampaign(kind, await props.services.results(game));
    return { ...builtInSetup(kind, next), address: playHref(game, { builtin: next.id }) };
  }
  if (found.origin === 'built-in') {
    return { ...builtInSetup(kind, findBuiltIn(kind, props.params.get('builtin') ?? '')), back };
  }
  const { file } = found;
  const address = found.origin === 'saved' ? { saved: file.name } : { code: packLevel(file) };
  const next =
    from === 'designer'
      ? { label: msg('Back to the designer'), href: designerHref(game) }
      : { label: msg('Edit this level'), href: designerHref(game, address) };
  return { config: levelConfig(file.level), seed: file.seed, title: verbatim(file.name), back, next };
}
