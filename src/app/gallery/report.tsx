import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Message, msg } from '../../core/message.ts';
import type { Body } from '../../server/http/routes.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog, DialogButtons, showDialog } from '../../ui/dialog.tsx';
import { Choices } from '../../ui/fields.tsx';
import { t } from '../../ui/text.ts';
import { notify } from '../../ui/toast.tsx';
import { callAsPlayer } from '../players/joining.ts';

type Reason = NonNullable<Body<'PUT /gallery/{id}/report'>['reason']>;

export const REASONS: Record<Reason, Message> = {
  title: msg('Its title or author is offensive'),
  picture: msg('Its picture is offensive'),
  copy: msg('It is a copy without credit'),
  other: msg('Something else'),
};

function ReportDialog({ finish }: { finish(reason?: Reason): void }): JSX.Element {
  const [reason, setReason] = useState<Reason>('title');
  const choices = Object.entries(REASONS).map(([value, label]) => ({ value: value as Reason, label: t(label) }));
  return (
    <Dialog title={t('Report it to the host')} onClose={() => finish()}>
      <div class="report-reasons">
        <Choices<Reason> label={t('What is wrong?')} choices={choices} value={reason} onChange={setReason} />
      </div>
      <DialogButtons onCancel={finish}>
        <Button kind="danger" onClick={() => finish(reason)}>
          {t('Report')}
        </Button>
      </DialogButtons>
    </Dialog>
  );
}

export async function report(id: string): Promise<void> {
  const reason = await showDialog<Reason>((finish) => <ReportDialog finish={finish} />);
  if (!reason) return;
  await callAsPlayer('PUT /gallery/{id}/report', { params: { id }, body: { reason } });
  notify(t('Thank you. The host will look at it.'));
}
