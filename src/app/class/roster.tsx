import { Download, LockOpen, MonitorSmartphone, Pencil, Trash2, UserPlus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { readNameList } from '../../classes/names.ts';
import type { Body } from '../../server/http/routes.ts';
import { Button } from '../../ui/button.tsx';
import { ask, confirmed, Dialog, DialogButtons, showDialog } from '../../ui/dialog.tsx';
import { Switch } from '../../ui/fields.tsx';
import { showLink } from '../../ui/link-dialog.tsx';
import type { Act } from '../../ui/loaded.tsx';
import { QrCode } from '../../ui/qr-code.tsx';
import { t } from '../../ui/text.ts';
import { callAsPlayer } from '../players/joining.ts';
import { askForText } from '../players/text-form.tsx';
import { NameList } from './name-list.tsx';
import { downloadClass, type Progress } from './progress.ts';
import '../../ui/tools.css';

interface RosterProps {
  progress: Progress;
  act: Act;
}

function Row({
  code,
  pupil: { id, name, signedIn },
  act,
}: {
  code: string;
  pupil: Progress['pupils'][number];
  act: Act;
}): JSX.Element {
  const params = { code, id };
  const rename = (): Promise<unknown> =>
    askForText(
      t('Rename {name}', { name }),
      t('Name'),
      (typed) => callAsPlayer('PATCH /classes/{code}/pupils/{id}', { params, body: { name: typed } }),
      { initial: name },
    );
  async function free(): Promise<void> {
    const text = t(
      'The device that has it is signed out, and the name can be picked again. Work that is handed in stays.',
    );
    if (await confirmed(t('Free the name {name}?', { name }), text, t('Free')))
      await callAsPlayer('DELETE /classes/{code}/pupils/{id}/device', { params });
  }
  async function move(): Promise<void> {
    const { link } = await callAsPlayer('POST /classes/{code}/pupils/{id}/moves', { params });
    showLink(
      t('Move {name} to another device', { name }),
      t('Open this on the new device. It works once, within a day.'),
      link,
      'link',
      <QrCode text={link} />,
    );
  }
  async function remove(): Promise<void> {
    if (await confirmed(t('Remove {name}?', { name }), t('All their work goes for good.'), t('Remove')))
      await callAsPlayer('DELETE /classes/{code}/pupils/{id}', { params });
  }
  return (
    <li>
      <p class="row-text">
        <bdi>{name}</bdi>
        <small>{signedIn ? t('Signed in') : t('Not signed in')}</small>
      </p>
      <div class="row-actions">
        {signedIn && (
          <Button kind="quiet" icon={LockOpen} label={t('Free the name {name}', { name })} onClick={() => act(free)} />
        )}
        <Button
          kind="quiet"
          icon={MonitorSmartphone}
          label={t('Move {name} to another device', { name })}
          onClick={() => act(move)}
        />
        <Button kind="quiet" icon={Pencil} label={t('Rename {name}', { name })} onClick={() => act(rename)} />
        <Button kind="quiet" icon={Trash2} label={t('Remove {name}', { name })} onClick={() => act(remove)} />
      </div>
    </li>
  );
}

function AddDialog({ existing, finish }: { existing: string[]; finish(names?: string[]): void }): JSX.Element {
  const [list, setList] = useState('');
  return (
    <Dialog title={t('Add pupils')} onClose={() => finish()}>
      <NameList text={list} existing={existing} onChange={setList} />
      <DialogButtons onCancel={finish}>
        <Button kind="primary" onClick={() => finish(readNameList(list))}>
          {t('Add')}
        </Button>
      </DialogButtons>
    </Dialog>
  );
}

/** The question stays after the export, so that the file can be checked first. */
async function deleteClass(progress: Progress): Promise<void> {
  const answer = await ask({
    title: t('Delete {name}?', { name: progress.name }),
    text: t("Its names, work, replays and rooms go for good, and its pupils' devices are signed out."),
    answers: [
      { value: 'export', label: t('Export first'), kind: 'primary' },
      { value: 'delete', label: t('Delete'), kind: 'danger' },
    ],
  });
  if (answer === 'export') return downloadClass(progress).then(() => deleteClass(progress));
  if (!answer) return;
  await callAsPlayer('DELETE /classes/{code}', { params: { code: progress.code } });
  location.hash = '#/class';
}

export function Roster({ progress, act }: RosterProps): JSX.Element {
  const { code, name, pupils, typesNames } = progress;
  const change = (body: Body<'PATCH /classes/{code}'>): Promise<void> =>
    callAsPlayer('PATCH /classes/{code}', { params: { code }, body });
  async function add(): Promise<void> {
    const addPupils = await showDialog<string[]>((finish) => (
      <AddDialog existing={pupils.map((pupil) => pupil.name)} finish={finish} />
    ));
    if (addPupils) await change({ addPupils });
  }
  const rename = (): Promise<unknown> =>
    askForText(t('Rename the class'), t('Name'), (typed) => change({ name: typed }), { initial: name });
  return (
    <section class="panel stack">
      <Switch
        label={t('Pupils may type a name that is not on the list')}
        value={typesNames}
        onChange={(isOn) => act(() => change({ typesNames: isOn }))}
      />
      {pupils.length === 0 && <p class="muted">{t('Nobody has joined yet.')}</p>}
      <ul class="rows">
        {pupils.map((pupil) => (
          <Row key={pupil.id} code={code} pupil={pupil} act={act} />
        ))}
      </ul>
      <div class="toolbar">
        <Button icon={UserPlus} onClick={() => act(add)}>
          {t('Add pupils')}
        </Button>
        <Button icon={Pencil} onClick={() => act(rename)}>
          {t('Rename the class')}
        </Button>
        <Button icon={Download} onClick={() => act(() => downloadClass(progress))}>
          {t('Export all work')}
        </Button>
        <Button icon={Trash2} onClick={() => act(() => deleteClass(progress))}>
          {t('Delete the class')}
        </Button>
      </div>
    </section>
  );
}
