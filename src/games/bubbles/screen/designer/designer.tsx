import { useSignal } from '@preact/signals';
import { Eraser, FlipHorizontal2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import { type Message, msg } from '../../../../core/message.ts';
import type { Design } from '../../../../editor/design.ts';
import { Designer } from '../../../../editor/designer.tsx';
import { Palette, type Tool } from '../../../../editor/palette.tsx';
import { EditButtons } from '../../../../editor/toolbar.tsx';
import type { PageProps } from '../../../../engine/screen.ts';
import type { Services } from '../../../../engine/services.ts';
import { Button } from '../../../../ui/button.tsx';
import { t } from '../../../../ui/text.ts';
import { BOMB, COLOURS, EMPTY, INDESTRUCTIBLE, LIGHTNING, STAR, UNCOLOURED } from '../../rules/kinds.ts';
import type { Level } from '../../rules/level.ts';
import { LEVELS } from '../levels.tsx';
import { BubbleIcon } from '../pictures.tsx';
import { Grid } from './grid.tsx';
import { Proof } from './proof.tsx';
import { Settings } from './settings.tsx';
import './designer.css';

const TOOL_LABELS: Record<string, Message> = {
  b: msg('Blue'),
  g: msg('Green'),
  o: msg('Orange'),
  r: msg('Red'),
  p: msg('Purple'),
  y: msg('Yellow'),
  c: msg('Cyan'),
  w: msg('White'),
  [BOMB]: msg('Bomb'),
  [LIGHTNING]: msg('Lightning'),
  [STAR]: msg('Star'),
  [INDESTRUCTIBLE]: msg('Indestructible'),
};

const TOOLS: Tool<string>[] = [
  ...[...COLOURS, ...UNCOLOURED].map((id) => ({
    id,
    label: TOOL_LABELS[id],
    picture: <BubbleIcon kind={id} />,
  })),
  { id: EMPTY, label: msg('Eraser'), picture: <Eraser size={26} /> },
];

function Editor({ design, services }: { design: Design<Level>; services: Services }): JSX.Element {
  const tool = useSignal<string | null>(COLOURS[0]);
  const mirror = useSignal(false);
  const hand = useCallback(() => ({ tool: tool.value, mirror: mirror.value }), [tool, mirror]);
  const toggleMirror = (): void => {
    mirror.value = !mirror.value;
  };
  return (
    <div class="bubbles-editor">
      <div class="bubbles-canvas">
        <Grid design={design} hand={hand} />
      </div>
      <section class="panel bubbles-tools" aria-label={t('Painting')}>
        <Palette tools={TOOLS} chosen={tool} />
        <div class="bubbles-edits">
          <Button icon={FlipHorizontal2} pressed={mirror.value} onClick={toggleMirror}>
            {t('Mirror')}
          </Button>
          <EditButtons design={design} />
        </div>
        <p class="muted">
          {t('Hold or right-click a bubble to remove it. With no tool chosen, a tap changes its kind.')}
        </p>
      </section>
      <Proof design={design} services={services} />
      <Settings design={design} />
    </div>
  );
}

export function BubblesDesigner(props: PageProps): JSX.Element {
  return (
    <Designer {...props} kind={LEVELS} editor={(design) => <Editor design={design} services={props.services} />} />
  );
}
