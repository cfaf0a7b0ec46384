import { ChevronLeft } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../ui/button.tsx';
import { t } from '../ui/text.ts';
import './page.css';

interface KitPageProps {
  game: string;
  heading: ComponentChildren;
  back?: string;
  children: ComponentChildren;
}

/** The frame of the designer and of level selection, with the way back to the game's page. */
export function KitPage({ game, heading, back = `#/${game}`, children }: KitPageProps): JSX.Element {
  return (
    <main class="kit-page" tabIndex={-1}>
      <header>
        <Button kind="quiet" icon={ChevronLeft} label={t('Back')} href={back} />
        <h1>{heading}</h1>
      </header>
      {children}
    </main>
  );
}
