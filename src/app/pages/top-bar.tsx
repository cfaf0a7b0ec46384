import { ChevronLeft } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../../ui/button.tsx';
import { t } from '../../ui/text.ts';
import './top-bar.css';

interface TopBarProps {
  game: string;
  title: string;
  back: string;
  assisted: boolean;
  children?: ComponentChildren;
}

/** The bar that floats over a game, in play and in a replay. */
export function TopBar({ game, title, back, assisted, children }: TopBarProps): JSX.Element {
  return (
    <header class="top-bar">
      <Button kind="quiet" icon={ChevronLeft} label={t('Back')} href={back} />
      <h1>
        <span class="label">
          {game}
          {assisted && <span class="top-bar-assisted"> {t('· Assisted')}</span>}
        </span>{' '}
        <bdi>{title}</bdi>
      </h1>
      {children}
    </header>
  );
}
