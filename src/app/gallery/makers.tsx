import { Layers, PencilRuler } from 'lucide-preact';
import type { JSX } from 'preact';
import { campaignLevels } from '../../editor/kind.ts';
import { t } from '../../ui/text.ts';
import { themeOf } from '../games.ts';
import { Shell } from '../pages/shell.tsx';
import { addressOf } from '../route.ts';
import { type Kinds, levelGames, loadKinds } from './kinds.ts';
import '../../editor/levels.css';
import './gallery.css';

/** The way to each game's designer, or to its packs. */
export function Makers({ kinds, game, isPacks }: { kinds: Kinds; game?: string; isPacks?: boolean }): JSX.Element {
  const games = levelGames.filter(({ id }) => !game || id === game);
  return (
    <div class="gallery-makers">
      {games.map(({ id, title }) => {
        const kind = kinds[id];
        const sample = kind && campaignLevels(kind).at(-1);
        return (
          <a key={id} class="level-card" href={addressOf([id, isPacks ? 'levels' : 'designer'])} {...themeOf(id)}>
            <span class="level-thumbnail" aria-hidden="true">
              {sample && kind.thumbnail(sample.level)}
            </span>
            <span class="button button-primary">
              {isPacks ? <Layers size={20} aria-hidden="true" /> : <PencilRuler size={20} aria-hidden="true" />}
              {isPacks ? t('Make a {game} pack', { game: title }) : t('Design for {game}', { game: title })}
            </span>
          </a>
        );
      })}
    </div>
  );
}

/** `#/designers`. It needs no server. */
export async function designersPage(): Promise<JSX.Element> {
  const kinds = await loadKinds();
  return (
    <Shell title={t('Design a level')}>
      <div class="state gallery-invitation">
        <h1>{t('Design a level')}</h1>
        <p>{t('A solver tries your level as you draw it. Share it as a link, or publish it in the gallery.')}</p>
        <Makers kinds={kinds} />
      </div>
    </Shell>
  );
}
