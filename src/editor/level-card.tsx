import { TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { Stars } from '../ui/stars.tsx';
import { t } from '../ui/text.ts';
import type { LevelKind } from './kind.ts';
import './levels.css';

interface LevelCardProps<Level> {
  kind: LevelKind<Level>;
  name: string;
  /** Missing if the level is damaged. */
  level: Level | undefined;
  stars?: number;
  chosen?: boolean;
  onChoose(): void;
}

export function LevelCard<Level>({ kind, name, level, stars, chosen, onChoose }: LevelCardProps<Level>): JSX.Element {
  return (
    <button type="button" class="level-card" aria-pressed={chosen} onClick={onChoose}>
      <span class="level-thumbnail" aria-hidden="true">
        {level === undefined ? <TriangleAlert size={30} /> : kind.thumbnail(level)}
      </span>
      <span class="level-name">
        <bdi>{name}</bdi>
        {stars ? <Stars count={stars} size={13} /> : null}
      </span>
      <small>{level === undefined ? t('Damaged') : t(kind.caption(level))}</small>
    </button>
  );
}
