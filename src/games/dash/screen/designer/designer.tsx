import { useSignal } from '@preact/signals';
import { CircleCheck, CircleX } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { causeOf } from '../../../../core/errors.ts';
import { type Message, msg } from '../../../../core/message.ts';
import type { Design } from '../../../../editor/design.ts';
import { Designer } from '../../../../editor/designer.tsx';
import { Palette, type Tool } from '../../../../editor/palette.tsx';
import { useStudy } from '../../../../editor/study.ts';
import { EditButtons } from '../../../../editor/toolbar.tsx';
import type { PageProps } from '../../../../engine/screen.ts';
import type { Services } from '../../../../engine/services.ts';
import { t } from '../../../../ui/text.ts';
import type { Findings } from '../../coach/solver.ts';
import { checkMoves } from '../../rules/arguments.ts';
import { judgePlay } from '../../rules/play.ts';
import { stepsOf } from '../../rules/steps.ts';
import { FLOOR, type Level, SPIKE, TELEPORT, type Tile } from '../../rules/track.ts';
import { LEVELS } from '../levels.tsx';
import { Strip } from '../strip.tsx';
import { Grid } from './grid.tsx';
import { Preview } from './preview.tsx';
import { Proof } from './proof.tsx';
import { Settings } from './settings.tsx';
import './designer.css';

function tool(id: Tile, label: Message): Tool<Tile> {
  return { id, label, picture: <Strip tiles={FLOOR + id + FLOOR} from={1} count={1} /> };
}

const TOOLS = [tool(FLOOR, msg('Floor')), tool(SPIKE, msg('Spike')), tool(TELEPORT, msg('Teleport'))];

interface Trial {
  /** The moves up to and including the one that fails. */
  shown: string;
  success: boolean;
  reason: string;
}

function tryPlay(level: Level, typed: string): Trial | undefined {
  const play = typed.replace(/[\s,]/g, '');
  if (play === '') return undefined;
  try {
    const { success, message, failingMove } = judgePlay(level, checkMoves(play));
    return { shown: play.slice(0, failingMove ?? play.length), success, reason: t(message) };
  } catch (error) {
    return { shown: '', success: false, reason: t(causeOf(error)) };
  }
}

function PlayBox({ typed, trial, onType }: { typed: string; trial?: Trial; onType(text: string): void }): JSX.Element {
  const Icon = trial?.success ? CircleCheck : CircleX;
  return (
    <section class="panel dash-trial" data-success={trial?.success}>
      <label class="dash-text">
        <span class="label">{t('Check a play')}</span>
        <input
          class="text-input"
          inputMode="numeric"
          autocomplete="off"
          placeholder="3012…"
          value={typed}
          onInput={({ currentTarget }) => onType(currentTarget.value)}
        />
      </label>
      <p role="status">
        {trial && <Icon size={20} aria-hidden="true" />}
        {trial?.reason ?? t('Type moves from 0 to 3 to see them judged and played.')}
      </p>
    </section>
  );
}

function Editor({ design, services }: { design: Design<Level>; services: Services }): JSX.Element {
  const { level } = design;
  const chosen = useSignal<Tile | null>(SPIKE);
  const [typed, setTyped] = useState('');
  const study = useStudy<Level, Findings>(design, services);
  const outdated = study?.content !== design.content.value;
  const findings = outdated ? undefined : study?.findings;
  const trial = tryPlay(level, typed);
  return (
    <div class="dash-editor">
      <div>
        <section class="panel dash-board" aria-label={t('Track')}>
          <div class="dash-tools">
            <Palette tools={TOOLS} chosen={chosen} />
            <EditButtons design={design} />
          </div>
          <Grid
            tiles={level.tiles}
            tool={chosen.value}
            route={stepsOf(level.tiles, 0, trial?.shown ?? findings?.route ?? '')}
            blocked={findings?.obstacle?.tile}
            onChange={(tiles, gesture) => design.edit({ level: { ...design.level, tiles } }, gesture)}
          />
        </section>
        <Preview
          level={trial ? level : (study?.content.level ?? level)}
          play={trial?.shown ?? study?.findings?.route ?? ''}
          caption={trial ? t('Your play') : study?.findings?.route ? t('Best route') : t('Preview')}
        />
      </div>
      <div>
        <Proof study={study} outdated={outdated} />
        <Settings design={design} />
        <PlayBox typed={typed} trial={trial} onType={setTyped} />
      </div>{' '}
    </div>
  );
}

export function DashDesigner(props: PageProps): JSX.Element {
  return (
    <Designer {...props} kind={LEVELS} editor={(design) => <Editor design={design} services={props.services} />} />
  );
}
