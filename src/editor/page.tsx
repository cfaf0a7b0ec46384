import { ChevronLeft } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../ui/button.tsx';
import './page.css';

interface KitPageProps {
  kind: { game: string; title: string };
  title: string;
  children: ComponentChildren;
}

/** The frame of the designer and of level selection, with the way back to the game's page. */
export function KitPage({ kind, title, children }: KitPageProps): JSX.Element {
  return (
    <main class="kit-page" tabIndex={-1}>
      <header>
        <Button kind="quiet" icon={ChevronLeft} label="Back" href={`#/${kind.game}`} />
        <h1>
          <span>{kind.title}</span> {title}
        </h1>
      </header>
      {children}
    </main>
  );
}
