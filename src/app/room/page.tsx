// What an address under `#/room` opens. The room's client loads only for a room itself.
import { ServerOff } from 'lucide-preact';
import type { JSX } from 'preact';
import { codeIn } from '../../rooms/code.ts';
import { Button } from '../../ui/button.tsx';
import { Empty } from '../../ui/states.tsx';
import { t } from '../../ui/text.ts';
import { Shell } from '../pages/shell.tsx';
import { findServer, serverState } from '../server.ts';
import { Entrance } from './entrance.tsx';

function NoServer(): JSX.Element {
  return (
    <Shell title={t('Play together')}>
      <h1 class="unseen">{t('Play together')}</h1>
      <Empty icon={ServerOff} title={t('Rooms need a server')}>
        <p>
          {t(
            'This copy of Recade is only files. Anyone can run a server with “npm start”. Up to four can also play Versus on one device.',
          )}
        </p>
        <Button kind="primary" href="#/">
          {t('Back to the arcade')}
        </Button>
      </Empty>
    </Shell>
  );
}

export async function roomPage(
  [typed, part]: (string | undefined)[],
  params: URLSearchParams,
): Promise<JSX.Element | undefined> {
  await findServer();
  if (serverState.value === 'none') return <NoServer />;
  if (typed === undefined) return <Entrance />;
  const code = codeIn(typed);
  if (part === 'results')
    return (await import('./results-page.tsx')).resultsPage(code, params.get('from') === 'screen');
  if (part !== undefined && part !== 'screen') return undefined;
  const { RoomPage } = await import('./room.tsx');
  return <RoomPage code={code} role={part === 'screen' ? 'spectator' : 'player'} />;
}
