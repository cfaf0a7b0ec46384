import { CircleCheck, CircleX, Crosshair, LoaderCircle } from 'lucide-preact';
import type { JSX } from 'preact';
import { causeOf } from '../../../../core/errors.ts';
import type { Study } from '../../../../editor/study.ts';
import { Button } from '../../../../ui/button.tsx';
import { t } from '../../../../ui/text.ts';
import { milliseconds } from '../../coach/judge.ts';
import { type Findings, gradeOf, placeOf } from '../../coach/proof.ts';
import type { Level } from '../../rules/level.ts';
import { TEMPO_OF } from '../../rules/tempo.ts';

interface ProofProps {
  study: Study<Level, Findings> | undefined;
  /** Whether the design has changed since. */
  outdated: boolean;
  onShow(tile: number): void;
}

/** The tile that a maker most needs to look at. */
export function troubleOf({ blocked, tightest }: Findings, { bpm }: Level): number | null {
  return blocked ?? (tightest && Math.max(0, Math.round(tightest.tick / TEMPO_OF[bpm].ticksPerTile)));
}

function explain(findings: Findings, tile: number | null): string {
  const { blocked, window } = findings;
  if (tile === null) return t('No press is needed yet.');
  if (blocked !== null) return t('Nothing gets past {place}.', { place: placeOf(tile) });
  return t('The tightest press is at {place}, with {ms} ms to make it in.', {
    place: placeOf(tile),
    ms: milliseconds(window),
  });
}

/** What the solver has proved about the design. */
export function Proof({ study, outdated, onShow }: ProofProps): JSX.Element {
  const findings = study?.findings;
  const grade = findings && gradeOf(findings.window);
  const tile = study && findings ? troubleOf(findings, study.content.level) : null;
  const Icon = findings ? (grade ? CircleCheck : CircleX) : LoaderCircle;
  const pending = study ? t('Not checked') : t('Checking…');
  return (
    <section
      class="panel designer-proof beat-proof"
      aria-label={t('Proof')}
      aria-busy={outdated}
      data-winnable={findings && grade !== undefined}
    >
      <div role="status">
        <h2>
          <Icon size={26} aria-hidden="true" />
          {findings ? (grade ? t('Passable') : t('Cannot be passed')) : pending}
          {grade && <span class="badge">{t(grade.name)}</span>}
        </h2>
        {study?.error !== undefined && <p>{t(causeOf(study.error))}</p>}
        {findings && <p>{explain(findings, tile)}</p>}
        {findings && findings.traps.length > 0 && (
          <p class="designer-warning">
            {t('A crash in phrase {number} is a trap: there is no way on from its start.', {
              number: findings.traps[0] + 1,
            })}
          </p>
        )}
      </div>
      {tile !== null && (
        <Button icon={Crosshair} onClick={() => onShow(tile)}>
          {t('Show it')}
        </Button>
      )}
    </section>
  );
}
