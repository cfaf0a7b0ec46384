import type { JSX } from 'preact';
import { Button } from '../../ui/button.tsx';
import { confirmed } from '../../ui/dialog.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { t } from '../../ui/text.ts';
import { LadderLink } from '../ladder/link.tsx';
import { callServer } from '../server.ts';
import { callAsHost } from './session.ts';
import '../../ui/tools.css';

const REFRESH_MS = 5000;

async function remove(name: string): Promise<void> {
  const text = t('Its table and its replays go, and links to them stop working.');
  if (await confirmed(t('Remove the ladder {name}?', { name }), text, t('Remove the ladder')))
    await callAsHost('DELETE /host/ladders/{name}', { params: { name } });
}

export function Ladders(): JSX.Element {
  return (
    <section class="panel stack">
      <h2>{t('Ladders of bots')}</h2>
      <Loaded load={() => callServer('GET /ladders', {})} everyMs={REFRESH_MS}>
        {({ ladders }, act) =>
          ladders.length === 0 ? (
            <p class="muted">{t('No ladder has been published.')}</p>
          ) : (
            <ul class="rows">
              {ladders.map((ladder) => (
                <li key={ladder.name}>
                  <LadderLink ladder={ladder} />
                  <Button
                    label={t('Remove the ladder {name}', { name: ladder.name })}
                    onClick={() => act(() => remove(ladder.name))}
                  >
                    {t('Remove')}
                  </Button>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </section>
  );
}
