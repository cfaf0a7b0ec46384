// The editor of a position to practise. Its address holds all of it, so a reload or a link keeps it.
import { Eraser, Play, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { causeOf } from '../../../../core/errors.ts';
import { KitPage } from '../../../../editor/page.tsx';
import type { PageProps } from '../../../../engine/screen.ts';
import { Button } from '../../../../ui/button.tsx';
import { useTitle } from '../../../../ui/document-title.ts';
import { Choices, SettingControl, Switch, TextField } from '../../../../ui/fields.tsx';
import { t } from '../../../../ui/text.ts';
import { type PracticeSetup, queryOf, setupIn, withoutEmptyTop } from '../../formats/setup.ts';
import { parseConfig, TERMS } from '../../rules/config.ts';
import { blocks } from '../../rules/game.ts';
import { type Cell, KINDS, type Kind } from '../../rules/pieces.ts';
import { EMPTY_ROW, HEIGHT, isFull, WIDTH } from '../../rules/well.ts';
import { COLOURS } from '../art.ts';
import { retakeFaults } from '../settings.ts';
import { FumenPanel } from './fumen-panel.tsx';
import { WellGrid } from './well-grid.tsx';

/** Safari refuses more than a hundred changes of address in ten seconds. */
const ADDRESS_DELAY_MS = 150;

function padded(rows: readonly string[]): string[] {
  const stack = withoutEmptyTop(rows.slice(-HEIGHT)).map((row) =>
    row
      .padEnd(WIDTH, '.')
      .slice(0, WIDTH)
      .replace(/[^.IOTSZJL]/g, '#'),
  );
  return [...new Array<string>(Math.max(TERMS.practice.visibleRows - stack.length, 0)).fill(EMPTY_ROW), ...stack];
}

function painted(rows: readonly string[], cells: readonly Cell[], letter: string): string[] {
  const grid = rows.map((row) => [...row]);
  for (const [x, y] of cells) grid[grid.length - 1 - y][x] = letter;
  return grid.map((row) => row.join(''));
}

/** Full rows vanish, as they would in play, and a queue may be typed with spaces or commas. */
function playable(setup: PracticeSetup): PracticeSetup {
  return {
    ...setup,
    rows: setup.rows.filter((row) => !isFull(row)),
    queue: setup.queue.toUpperCase().replace(/[\s,]/g, ''),
  };
}

function problemWith(setup: PracticeSetup): string | undefined {
  const stray = /[^IOTSZJL]/u.exec(setup.queue)?.[0];
  if (stray) return t('“{stray}” is not a piece. The pieces are I, O, T, S, Z, J and L.', { stray });
  try {
    const { ending } = blocks.start(parseConfig({ mode: 'practice', ...setup }), 'editor', 1);
    return ending ? t('The stack is too tall: the first piece has no room to enter.') : undefined;
  } catch (error) {
    return t(causeOf(error));
  }
}

function Palette({ colour, onChange }: { colour: string; onChange(colour: string): void }): JSX.Element {
  return (
    <div class="blocks-palette" role="radiogroup" aria-label={t('Colour')}>
      {['#', ...KINDS].map((letter) => (
        <label key={letter} style={{ '--colour': COLOURS[letter] }}>
          <input
            type="radio"
            name="colour"
            aria-label={letter === '#' ? t('Grey') : letter}
            checked={letter === colour}
            onChange={() => onChange(letter)}
          />
          <span aria-hidden="true">{letter === '#' ? '' : letter}</span>
        </label>
      ))}
    </div>
  );
}

export function Editor({ params }: PageProps): JSX.Element {
  useTitle(t('Blocks editor'));
  const [setup, setSetup] = useState(() => ({ ...setupIn(params), rows: padded(setupIn(params).rows) }));
  const [replaced, setReplaced] = useState<PracticeSetup>();
  const [colour, setColour] = useState('#');
  const change = (changes: Partial<PracticeSetup>): void => setSetup((old) => ({ ...old, ...changes }));
  const replace = (changes: Partial<PracticeSetup>): void => {
    setReplaced(setup);
    change({ ...changes, rows: padded(changes.rows ?? []) });
  };
  const ready = playable(setup);
  const problem = problemWith(ready);
  const address = `#/blocks/editor?${queryOf({ ...setup, queue: ready.queue.replace(/[^IOTSZJL]/g, '') })}`;
  const keepAddress = (): void => history.replaceState(history.state, '', address);
  useEffect(() => {
    const timer = setTimeout(() => location.hash.startsWith('#/blocks/editor') && keepAddress(), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [address]);
  return (
    <KitPage game={blocks.id} heading={t('Blocks editor')}>
      <div class="blocks-editor">
        <WellGrid
          rows={setup.rows}
          colour={colour}
          onPaint={(cells, letter) => setSetup((old) => ({ ...old, rows: painted(old.rows, cells, letter) }))}
        />
        <div class="stack">
          <section class="panel stack">
            <Palette colour={colour} onChange={setColour} />
            <p class="muted">{t('To erase a cell, paint it again in its own colour.')}</p>
            <TextField
              label={t('Queue')}
              note={t('Letters such as TSZ. Shuffled bags follow.')}
              value={setup.queue}
              onChange={(queue) => change({ queue })}
            />
            <Choices<Kind | ''>
              label={t('Hold')}
              value={setup.hold ?? ''}
              choices={[{ value: '', label: t('None') }, ...KINDS.map((kind) => ({ value: kind, label: kind }))]}
              onChange={(hold) => change({ hold: hold || null })}
            />
            <Switch label={t('Gravity')} value={setup.gravity} onChange={(gravity) => change({ gravity })} />
            <SettingControl setting={retakeFaults} />
            <p class={problem ? 'blocks-fault' : 'muted'} role="status">
              {problem ?? (setup.rows.some(isFull) && t('Full rows vanish when you play.'))}
            </p>
            <div class="blocks-row">
              <Button
                kind="primary"
                icon={Play}
                disabled={problem !== undefined}
                href={`#/blocks/practice?${queryOf(ready)}`}
                onClick={keepAddress}
              >
                {t('Play')}
              </Button>
              <Button icon={Eraser} onClick={() => replace({})}>
                {t('Clear')}
              </Button>
              {replaced && (
                <Button icon={Undo2} onClick={() => replace(replaced)}>
                  {t('Bring back')}
                </Button>
              )}
            </div>
          </section>
          <FumenPanel position={{ ...setup, queue: ready.queue }} onLoad={replace} />
        </div>
      </div>
    </KitPage>
  );
}
