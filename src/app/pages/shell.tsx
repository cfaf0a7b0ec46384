import { Film, Globe, type LucideIcon, Settings, Trophy } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { type Message, msg } from '../../core/message.ts';
import { findManifest } from '../../manifests.ts';
import { useTitle } from '../../ui/document-title.ts';
import { t } from '../../ui/text.ts';
import { UpdateOffer } from '../install/update-offer.tsx';
import { BarredNotice } from '../players/barred-notice.tsx';
import { addressOf, route } from '../route.ts';
import './shell.css';

const SECTIONS: readonly { path: string; label: Message; icon: LucideIcon }[] = [
  { path: 'gallery', label: msg('Gallery'), icon: Globe },
  { path: 'ranks', label: msg('Rankings'), icon: Trophy },
  { path: 'replays', label: msg('Replays'), icon: Film },
  { path: 'settings', label: msg('Settings'), icon: Settings },
];

/** The frame of every page that scrolls. */
export function Shell({ title, children }: { title?: string; children: ComponentChildren }): JSX.Element {
  useTitle(title);
  const [current] = route.value.path;
  const hrefOf = (path: string): string =>
    addressOf([path], path === 'settings' && findManifest(current) ? { game: current } : {});
  return (
    <div class="shell">
      <header class="masthead">
        <a class="wordmark" href="#/">
          <img src="./icon.svg" alt="" width="44" height="44" />
          {t('Recade')}
        </a>
        <nav aria-label={t('Arcade')}>
          {SECTIONS.map(({ path, label, icon: Icon }) => (
            <a
              key={path}
              class="button button-quiet"
              href={hrefOf(path)}
              aria-current={path === current ? 'page' : undefined}
            >
              <Icon size={20} aria-hidden="true" />
              <span>{t(label)}</span>
            </a>
          ))}
        </nav>
      </header>
      <UpdateOffer />
      <BarredNotice onJoinAgain={async () => (await import('../players/joining.ts')).joinAgain()} />
      <main tabIndex={-1}>{children}</main>
    </div>
  );
}
