import type { JSX } from 'preact';
import { msg } from '../../../core/message.ts';
import type { PageProps, Setup } from '../../../engine/screen.ts';
import { Button } from '../../../ui/button.tsx';
import { rich, t } from '../../../ui/text.ts';
import { DRILLS } from './drills.ts';

/** `?rows=…&queue=…` starts from a given well and pieces. Rows are top first, with slashes between. */
export async function preparePractice(mode: string, { params }: PageProps): Promise<Setup | undefined> {
  if (!params.has('rows') && !params.has('queue')) return undefined;
  const [rows, queue] = [params.get('rows') ?? '', params.get('queue') ?? ''].map((text) => text.toUpperCase());
  const drill = DRILLS.find((known) => known.rows === rows && known.queue === queue);
  return {
    config: { mode, rows: rows === '' ? [] : rows.split('/'), queue },
    title: drill?.title ?? msg('Practice'),
  };
}

export function Drills(): JSX.Element {
  return (
    <div class="blocks-drills">
      <p>{rich('<b>Practise</b> from a well that is set up for one move. Hint shows where the piece goes.')}</p>
      <div>
        {DRILLS.map(({ title, rows, queue }) => (
          <Button key={rows} href={`#/blocks/ultra?rows=${rows}&queue=${queue}`}>
            {t(title)}
          </Button>
        ))}
      </div>
    </div>
  );
}
