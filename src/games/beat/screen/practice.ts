// Practice in an address: a level's own, with `practice=3` for one phrase or `practice=3-24` for several.
import { RecadeError } from '../../../core/errors.ts';
import { msg } from '../../../core/message.ts';
import { playHref } from '../../../editor/addresses.ts';
import type { Setup } from '../../../engine/screen.ts';
import { levelFile, packLevel } from '../../../formats/level-file.ts';
import { t } from '../../../ui/text.ts';
import { findInCampaign } from '../levels/campaign.ts';
import type { Level } from '../rules/level.ts';
import type { BeatView } from '../rules/state.ts';
import { TEMPO_OF } from '../rules/tempo.ts';

/** Counted from 1. */
export function phraseOf({ cube, level }: BeatView): number {
  const phrase = Math.floor(cube.tick / TEMPO_OF[level.bpm].ticksPerPhrase) + 1;
  return Math.min(level.phrases.length, Math.max(1, phrase));
}

const LEVEL_PARAMS = ['builtin', 'code', 'saved', 'pack'];

/** The page's own address if that names the level, which keeps its name and the way back. */
export function levelHref(level: Level): string {
  const [path, query] = window.location.hash.split('?');
  const params = new URLSearchParams(query);
  for (const name of ['practice', 'ended']) params.delete(name);
  if (path === '#/beat/level' && LEVEL_PARAMS.some((name) => params.has(name))) return `${path}?${params}`;
  const builtin = findInCampaign(level)?.id;
  return playHref('beat', builtin ? { builtin } : { code: packLevel(levelFile('beat', t('Level'), level)) });
}

export function practiceHref(ofLevel: string, first: number, last = first): string {
  return `${ofLevel}&practice=${first === last ? first : `${first}-${last}`}`;
}

export function withPractice(setup: Setup, written: string): Setup {
  const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(written) ?? [];
  if (!first) throw new RecadeError('bad-argument', msg('“{written}” names no phrase to practise.', { written }));
  return {
    ...setup,
    config: { ...(setup.config as object), practice: { first: Number(first), last: Number(last) } },
    title: msg('{level}: practice', { level: setup.title ?? '' }),
    address: undefined,
  };
}
