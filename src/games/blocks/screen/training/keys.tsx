import {
  ArrowLeft,
  ArrowLeftToLine,
  ArrowRight,
  ArrowRightToLine,
  type LucideIcon,
  RefreshCw,
  RotateCcw,
  RotateCw,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { type Message, msg } from '../../../../core/message.ts';
import { t } from '../../../../ui/text.ts';
import type { Key } from '../../coach/fewest-keys.ts';
import type { GradedPiece } from '../finesse/grader.ts';
import './training.css';

const LOOKS: Record<Key, [LucideIcon, Message]> = {
  left: [ArrowLeft, msg('tap left')],
  right: [ArrowRight, msg('tap right')],
  'held-left': [ArrowLeftToLine, msg('hold left')],
  'held-right': [ArrowRightToLine, msg('hold right')],
  cw: [RotateCw, msg('turn right')],
  ccw: [RotateCcw, msg('turn left')],
  flip: [RefreshCw, msg('half turn')],
};

const MOST_SHOWN = 12;

export function Keys({ keys }: { keys: readonly Key[] }): JSX.Element {
  return (
    <span class="blocks-keys">
      {keys.length === 0 && <span>{t('just drop')}</span>}
      {keys.slice(0, MOST_SHOWN).map((key, index) => {
        const [Icon, words] = LOOKS[key];
        return (
          <span key={index}>
            <Icon size={16} aria-hidden="true" /> {t(words)}
          </span>
        );
      })}
      {keys.length > MOST_SHOWN && t('and {count} more', { count: keys.length - MOST_SHOWN })}
    </span>
  );
}

export function faultsOf({ faults }: Pick<GradedPiece, 'faults'>): string {
  return t('{faults, plural, =0 {No fault} one {# fault} other {# faults}}', { faults });
}
