import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { preference } from '../../engine/preferences.ts';
import { t } from '../../ui/text.ts';
import { serverChoosesNames } from '../server.ts';
import { renamePlayer } from './accounts.ts';
import type { Player } from './players.ts';
import { TextForm } from './text-form.tsx';

const askedBefore = preference('asked-name', false, (stored) => stored === true);

interface NameQuestionProps {
  player: Player | undefined;
  /** The run has entered a board, where a name shows. */
  ranked: boolean;
  onNamed(): void;
}

/** Asks a nameless player after their first finished run, and from then on only after ranked ones. */
export function NameQuestion({ player, ranked, onNamed }: NameQuestionProps): JSX.Element | null {
  const [isFirst] = useState(() => !askedBefore.value);
  useLayoutEffect(() => {
    if (isFirst) askedBefore.value = true;
  }, [isFirst]);
  if (player?.name !== null || serverChoosesNames.value || !(isFirst || ranked)) return null;
  return (
    <TextForm
      label={t('Your name for the boards')}
      action={t('Save')}
      onSubmit={(name) => renamePlayer(player.id, name).then(onNamed)}
    />
  );
}
