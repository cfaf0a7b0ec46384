import { signal, useSignal } from '@preact/signals';
import { Eraser, Play, Repeat, Volume2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { type Message, msg } from '../../../../core/message.ts';
import { playHref } from '../../../../editor/addresses.ts';
import type { Design } from '../../../../editor/design.ts';
import { Designer } from '../../../../editor/designer.tsx';
import { Palette, type Tool } from '../../../../editor/palette.tsx';
import { Stepper } from '../../../../editor/stepper.tsx';
import { useStudy } from '../../../../editor/study.ts';
import { EditButtons } from '../../../../editor/toolbar.tsx';
import type { Painter } from '../../../../engine/paint.ts';
import type { PageProps } from '../../../../engine/screen.ts';
import type { Services } from '../../../../engine/services.ts';
import { packLevel } from '../../../../formats/level-file.ts';
import { Button } from '../../../../ui/button.tsx';
import { Choices } from '../../../../ui/fields.tsx';
import { Picture } from '../../../../ui/picture.tsx';
import { t } from '../../../../ui/text.ts';
import type { Findings } from '../../coach/proof.ts';
import { type Level, SONG_COUNT } from '../../rules/level.ts';
import { type Bpm, TEMPOS, TILES_PER_BAR, TILES_PER_PHRASE } from '../../rules/tempo.ts';
import { LEVELS } from '../levels.tsx';
import { practiceHref } from '../practice.ts';
import { skyOf } from '../skies.ts';
import { PORTAL_COLOURS, paintCell, paintPortalSign } from '../tile-art.ts';
import { CELLS_OF, type Spot, type ToolId } from './edits.ts';
import { Grid } from './grid.tsx';
import { useListening } from './listening.ts';
import { PhraseList } from './phrase-list.tsx';
import { Proof, troubleOf } from './proof.tsx';
import './designer.css';

const NAMES: Record<ToolId, Message> = {
  spike: msg('Spike'),
  block: msg('Block'),
  pad: msg('Pad'),
  orb: msg('Orb'),
  teleport: msg('Teleport'),
  gravity: msg('Gravity'),
  ship: msg('Ship'),
  eraser: msg('Erase'),
};

function iconOf(cell: string): Painter {
  return (brush, side) => {
    brush.translate(side / 2, side / 2);
    brush.scale(side * 0.9, side * 0.9);
    if (cell in PORTAL_COLOURS) paintPortalSign(brush, cell);
    else paintCell(brush, cell, false, skyOf({ song: 1 }));
  };
}

const TOOLS = (Object.keys(NAMES) as ToolId[]).map(
  (id): Tool<ToolId> => ({
    id,
    label: NAMES[id],
    picture: id === 'eraser' ? <Eraser size={24} /> : <Picture paint={iconOf(CELLS_OF[id][0])} />,
  }),
);

/** It outlives the page, so that a play-test comes back to where it began. */
const cursor = signal<Spot>({ tile: 0, row: 0 });

function Settings({ design }: { design: Design<Level> }): JSX.Element {
  const { level } = design;
  return (
    <section class="panel beat-settings" aria-label={t('Music')}>
      <Choices
        label={t('Beats a minute')}
        value={String(level.bpm)}
        choices={TEMPOS.map((bpm) => ({ value: String(bpm), label: t('{bpm, number}', { bpm }) }))}
        onChange={(bpm) => design.edit({ level: { ...level, bpm: Number(bpm) as Bpm } })}
      />
      <Stepper
        label={t('Song and colours')}
        value={level.song}
        least={1}
        most={SONG_COUNT}
        onChange={(song) => design.edit({ level: { ...level, song } })}
      />
    </section>
  );
}

function Editor({ design, services }: { design: Design<Level>; services: Services }): JSX.Element {
  const { level } = design;
  const count = level.phrases.length;
  const tool = useSignal<ToolId | null>('spike');
  const { playhead, hear } = useListening();
  const study = useStudy<Level, Findings>(design, services);
  const outdated = study?.content !== design.content.value;
  const findings = outdated ? undefined : study?.findings;
  const moveTo = (tile: number): void => {
    cursor.value = { ...cursor.peek(), tile };
  };
  // An undo or a deletion may have taken the cursor's phrase away.
  if (cursor.value.tile >= count * TILES_PER_PHRASE) moveTo((count - 1) * TILES_PER_PHRASE);
  const { tile } = cursor.value;
  const phrase = Math.floor(tile / TILES_PER_PHRASE);
  const whole = playHref('beat', { code: packLevel(design.file()) }, 'designer');
  const trouble = findings ? troubleOf(findings, level) : null;
  return (
    <div class="beat-editor">
      <section class="panel beat-board" aria-label={t('Track')}>
        <div class="beat-tools">
          <Palette tools={TOOLS} chosen={tool} />
          <EditButtons design={design} />
        </div>
        <Grid design={design} cursor={cursor} tool={tool.value} names={NAMES} findings={findings} playhead={playhead} />
        <PhraseList
          design={design}
          chosen={phrase}
          marked={trouble === null ? null : Math.floor(trouble / TILES_PER_PHRASE)}
          onChoose={(chosen) => moveTo(chosen * TILES_PER_PHRASE)}
        />
      </section>
      <Proof study={study} outdated={outdated} onShow={moveTo} />
      <div class="beat-trials">
        <Button icon={Volume2} onClick={() => hear(level, Math.floor(tile / TILES_PER_BAR), findings?.presses ?? [])}>
          {t('Hear bar {bar}', { bar: Math.floor(tile / TILES_PER_BAR) + 1 })}
        </Button>
        <Button icon={Play} href={practiceHref(whole, phrase + 1, count)}>
          {t('Play from here')}
        </Button>
        <Button icon={Repeat} href={practiceHref(whole, phrase + 1)}>
          {t('Loop this phrase')}
        </Button>
      </div>
      <Settings design={design} />
    </div>
  );
}

export function BeatDesigner(props: PageProps): JSX.Element {
  return (
    <Designer {...props} kind={LEVELS} editor={(design) => <Editor design={design} services={props.services} />} />
  );
}
