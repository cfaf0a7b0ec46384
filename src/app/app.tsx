import { Compass, WifiOff } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import { VERSUS } from '../core/versus.ts';
import { findManifest, findMode } from '../manifests.ts';
import { Button } from '../ui/button.tsx';
import { DialogHost } from '../ui/dialog.tsx';
import { Empty, Problem, Spinner, useLoaded } from '../ui/states.tsx';
import { t } from '../ui/text.ts';
import { ToastHost } from '../ui/toast.tsx';
import { loadScreen, themeOf } from './games.ts';
import { applyUpdate } from './install/offline.ts';
import { allMessages, gameMessages } from './language.ts';
import { Home } from './pages/home.tsx';
import { Shell } from './pages/shell.tsx';
import { type Route, route } from './route.ts';

/** A page that has only a message. */
function Notice({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <Shell title={title}>
      <h1 class="unseen">{title}</h1>
      {children}
    </Shell>
  );
}

function NotFound(): JSX.Element {
  return (
    <Notice title={t('Not found')}>
      <Empty icon={Compass} title={t('There is no such page')}>
        <Button kind="primary" href="#/">
          {t('Back to the arcade')}
        </Button>
      </Empty>
    </Notice>
  );
}

const failedLoads = new WeakSet<object>();
window.addEventListener('vite:preloadError', ({ payload }) => failedLoads.add(payload));

/** The network is gone, or the release that this tab runs is. Browsers remember a failed script until a reload. */
function NotLoaded(): JSX.Element {
  return (
    <Notice title={t('Not loaded')}>
      <Empty icon={WifiOff} title={t('This page did not load')}>
        <p role="alert">{t('The connection is lost, or Recade has been updated. Your saves are safe.')}</p>
        <Button kind="primary" onClick={applyUpdate}>
          {t('Reload')}
        </Button>
      </Empty>
    </Notice>
  );
}

/** They lead from one seat's replay into a run without opponents. */
const ONE_SEAT_PARAMS = ['take', 'run', 'race', 'rival'];

/** Every page but the home page is loaded when it is wanted. */
async function pageFor({ path, params }: Route): Promise<ComponentChildren> {
  const [first, second] = path;
  const isPlainGame = second !== VERSUS && findMode(first, second) && params.size === 0;
  await (isPlainGame ? gameMessages(first) : allMessages());
  if (first === 'settings')
    return import('./settings/settings.tsx').then(({ Settings }) => <Settings params={params} />);
  if (first === 'ranks') return import('./ranks/page.tsx').then(({ ranksPage }) => ranksPage(path.slice(1), params));
  if (first === 'gallery' && path.length <= 2)
    return import('./gallery/page.tsx').then(({ galleryPage }) => galleryPage(second, params));
  if (first === 'designers' && !second)
    return import('./gallery/makers.tsx').then(({ designersPage }) => designersPage());
  if (first === 'ladder' && path.length <= 3)
    return import('./ladder/page.tsx').then(({ ladderPage }) => ladderPage(path.slice(1), params));
  if (first === 'host' && path.length <= 3)
    return import('./host/page.tsx').then(
      async ({ hostPage }) => (await hostPage(path.slice(1), params)) ?? <NotFound />,
    );
  if (first === 'class' && path.length <= 3)
    return import('./class/page.tsx').then(
      async ({ classPage }) => (await classPage(path.slice(1), params)) ?? <NotFound />,
    );
  if (first === 'invite' && second)
    return import('./players/invite-page.tsx').then(({ invitePage }) => invitePage(second));
  if (first === 'room' && path.length <= 3)
    return import('./room/page.tsx').then(
      async ({ roomPage }) => (await roomPage(path.slice(1), params)) ?? <NotFound />,
    );
  if (first === 'replays' && path[2] === 'review')
    return import('./review/review.tsx').then(({ reviewPage }) => reviewPage(second));
  if (first === 'replays' && second) return import('./replays/viewer.tsx').then(({ viewerPage }) => viewerPage(second));
  if (first === 'matches' && second) return import('./versus/viewer.tsx').then(({ viewerPage }) => viewerPage(second));
  if (first === 'replays') return import('./replays/library.tsx').then(({ Library }) => <Library />);

  const manifest = findManifest(first);
  if (!manifest || path.length > 2) return <NotFound />;
  const mode = findMode(manifest.id, second);
  if (mode?.id === VERSUS && !ONE_SEAT_PARAMS.some((name) => params.has(name))) {
    const [{ versusPage }, screen] = await Promise.all([import('./versus/page.tsx'), loadScreen(manifest.id)]);
    return versusPage(manifest, screen, params);
  }
  if (mode) {
    const [{ playPage }, screen] = await Promise.all([import('./play/play.tsx'), loadScreen(manifest.id)]);
    return playPage(manifest, mode, screen, params);
  }
  const [{ gamePage }, screen] = await Promise.all([import('./pages/game.tsx'), loadScreen(manifest.id)]);
  return (await gamePage(manifest, screen, second, params)) ?? <NotFound />;
}

function Page({ at }: { at: Route }): JSX.Element {
  const { value, error } = useLoaded(() => pageFor(at), []);
  const [crash] = useErrorBoundary();
  useEffect(() => {
    if (error || crash) allMessages();
  }, [error, crash]);
  if (!error && !crash) return <>{value ?? <Spinner label={t('Loading')} />}</>;
  if (error instanceof Error && failedLoads.has(error)) return <NotLoaded />;
  const [first] = at.path;
  const back = at.path.length > 1 ? `#/${encodeURIComponent(first)}` : '#/';
  return (
    <Notice title={t('Something went wrong')}>
      <Problem title={t('This page cannot be opened')} error={error ?? crash} back={back} />
    </Notice>
  );
}

export function App(): JSX.Element {
  const at = route.value;
  return (
    <div class="app" {...themeOf(at.path[0])}>
      {at.path.length === 0 ? <Home /> : <Page key={at.visit} at={at} />}
      <DialogHost />
      <ToastHost />
    </div>
  );
}
