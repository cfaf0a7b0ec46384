import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Answer } from '../../server/http/routes.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { momentOf, rich, t } from '../../ui/text.ts';
import { Pager } from './pager.tsx';
import { callAsHost } from './session.ts';
import '../../ui/tools.css';

type Line = Answer<'GET /host/log'>['lines'][number];

const SENTENCES: Record<Line['act'], (line: Line) => JSX.Element> = {
  'sign-in': () => rich('Signed in'),
  'sign-out': () => rich('Signed out'),
  'sign-out-all': () => rich('Ended every session'),
  rename: ({ subject, detail }) => rich('Renamed <bdi>{subject}</bdi> to <bdi>{detail}</bdi>', { subject, detail }),
  'unlock-name': ({ subject }) => rich('Let <bdi>{subject}</bdi> choose their own name', { subject }),
  ban: ({ subject }) => rich('Banned <bdi>{subject}</bdi>', { subject }),
  unban: ({ subject }) => rich('Lifted the ban on <bdi>{subject}</bdi>', { subject }),
  permit: ({ subject, detail }) =>
    rich('Set what <bdi>{subject}</bdi> may do: {detail}', { subject, detail: detail || '–' }),
  remove: ({ subject }) => rich('Removed <bdi>{subject}</bdi>', { subject }),
  'delete-entry': ({ subject, detail }) =>
    rich('Deleted an entry of <bdi>{subject}</bdi> ({detail})', { subject, detail }),
  'import-entries': ({ subject, detail }) =>
    rich('Imported {rows, plural, one {# row} other {# rows}} into {subject}', { subject, rows: Number(detail) }),
  hide: ({ subject }) => rich('Hid <bdi>{subject}</bdi>', { subject }),
  show: ({ subject }) => rich('Showed <bdi>{subject}</bdi> again', { subject }),
  'dismiss-reports': ({ subject }) => rich('Answered the reports on <bdi>{subject}</bdi>, and kept it', { subject }),
  'close-room': ({ subject }) => rich('Closed room {subject}', { subject }),
  'publish-ladder': ({ subject }) => rich('Published the ladder <bdi>{subject}</bdi>', { subject }),
  'remove-ladder': ({ subject }) => rich('Removed the ladder <bdi>{subject}</bdi>', { subject }),
  backup: () => rich('Downloaded a backup'),
  'change-setting': ({ subject, detail }) =>
    rich('Set {subject} to <bdi>{detail}</bdi>', { subject, detail: detail || '–' }),
};

export function Log(): JSX.Element {
  const [trail, setTrail] = useState<string[]>([]);
  return (
    <section class="panel stack">
      <Loaded load={() => callAsHost('GET /host/log', { query: { after: trail.at(-1) ?? '' } })} inputs={[trail]}>
        {({ lines, next }) => (
          <>
            <ul class="rows">
              {lines.map((line, index) => (
                <li key={index}>
                  <p class="row-text">
                    {SENTENCES[line.act](line)}
                    <small>
                      {line.via === 'console'
                        ? t('{time}, in the console', { time: momentOf(line.at) })
                        : t('{time}, on the command line', { time: momentOf(line.at) })}
                    </small>
                  </p>
                </li>
              ))}
            </ul>
            <Pager trail={trail} next={next} onChange={setTrail} />
          </>
        )}
      </Loaded>
    </section>
  );
}
