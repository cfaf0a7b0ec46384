import { Dices } from 'lucide-preact';
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { msg } from '../../../../core/message.ts';
import type { Design } from '../../../../editor/design.ts';
import { Stepper } from '../../../../editor/stepper.tsx';
import { freshSeed } from '../../../../runs/fresh-seed.ts';
import { Button } from '../../../../ui/button.tsx';
import { Choices, Switch, translated } from '../../../../ui/fields.tsx';
import { t } from '../../../../ui/text.ts';
import { boardOf, lowestRow } from '../../rules/grid.ts';
import { COLOURS } from '../../rules/kinds.ts';
import {
  completeLevel,
  LEAST_LINE,
  LEAST_WIDTH,
  type Level,
  MOST_QUEUED,
  MOST_ROWS,
  MOST_SHOTS,
  MOST_WIDTH,
  USUAL_LINE,
} from '../../rules/level.ts';
import { resized } from './edits.ts';

const DEALS = [
  { value: 'board', label: msg('On the board') },
  { value: 'any', label: msg('Any') },
] as const;

/** Text that is not a queue stays in the box, with the reason, and leaves the design alone. */
function Queue({ design }: { design: Design<Level> }): JSX.Element {
  const { queue } = design.level;
  const [refused, setRefused] = useState<{ text: string; over: string }>();
  const wrong = refused?.over === queue ? refused.text : undefined;
  const id = useId();
  function take(text: string): void {
    const letters = text.toLowerCase().replace(/\s/g, '');
    const fits = [...letters].every((letter) => COLOURS.includes(letter));
    setRefused(fits ? undefined : { text, over: queue });
    if (fits) design.edit({ level: { ...design.level, queue: letters } }, 'queue');
  }
  return (
    <div class="control bubbles-queue">
      <label class="control-caption" for={id}>
        {t('First shots')}
      </label>
      <input
        id={id}
        class="text-input"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        placeholder={t('e.g. rrb')}
        title={t('Colours to deal first, by their initials: {colours}', { colours: COLOURS })}
        maxLength={MOST_QUEUED}
        aria-invalid={wrong !== undefined}
        value={wrong ?? queue}
        onInput={({ currentTarget }) => take(currentTarget.value)}
        onBlur={() => design.endGesture()}
      />
      <Button icon={Dices} label={t('Another deal')} onClick={() => design.edit({ seed: freshSeed() })} />
      {wrong !== undefined && (
        <p class="designer-warning" role="alert">
          {t('Type each colour by its first letter: {letters}.', { letters: [...COLOURS].join(' ') })}
        </p>
      )}
    </div>
  );
}

export function Settings({ design }: { design: Design<Level> }): JSX.Element {
  const { level } = design;
  const { width, rows, line, shots, deal } = level;
  const change = (part: Partial<Level>): void => design.edit({ level: completeLevel({ ...level, ...part }) });
  const leastLine = Math.max(LEAST_LINE, lowestRow(boardOf(level)) + 1);
  return (
    <section class="panel bubbles-settings" aria-label={t('Settings')}>
      <Stepper
        label={t('Width')}
        value={width}
        least={LEAST_WIDTH}
        most={MOST_WIDTH}
        onChange={(wide) => change(resized(level, wide, rows.length))}
      />
      <Stepper
        label={t('Rows')}
        value={rows.length}
        least={1}
        most={MOST_ROWS}
        onChange={(deep) => change(resized(level, width, deep))}
      />
      <Switch
        label={t('Red line')}
        value={line !== null}
        onChange={(on) => change({ line: on ? Math.max(USUAL_LINE, rows.length) : null })}
      />
      {line !== null && (
        <Stepper
          label={t('Rows above it')}
          value={line}
          least={leastLine}
          most={MOST_ROWS}
          onChange={(row) => change({ line: row })}
        />
      )}
      <Stepper
        label={t('Shots')}
        value={shots}
        least={1}
        most={MOST_SHOTS}
        onChange={(count) => change({ shots: count })}
      />
      <Choices
        label={t('Colours')}
        value={deal}
        choices={translated(DEALS)}
        onChange={(from) => change({ deal: from })}
      />
      <Queue design={design} />
    </section>
  );
}
