import { CircleCheck, CircleX, LoaderCircle } from 'lucide-preact';
import type { JSX } from 'preact';
import { causeOf } from '../../../../core/errors.ts';
import type { Study } from '../../../../editor/study.ts';
import { numberOf, t } from '../../../../ui/text.ts';
import type { Findings } from '../../coach/solver.ts';
import type { Level } from '../../rules/track.ts';

/** Longer than this, a fact goes in a box that scrolls. */
const LONG_FACT = 90;

interface ProofProps {
  study: Study<Level, Findings> | undefined;
  /** Whether the design has changed since. */
  outdated: boolean;
}

function Fact({ label, children }: { label: string; children: string }): JSX.Element {
  return (
    <div>
      <dt class="label">{label}</dt>
      <dd>
        {children.length > LONG_FACT ? (
          <textarea class="text-input" aria-label={label} readOnly rows={2} value={children} />
        ) : (
          children
        )}
      </dd>
    </div>
  );
}

/** What the solver has proved about the design. */
export function Proof({ study, outdated }: ProofProps): JSX.Element {
  const findings = study?.findings;
  const winnable = findings && findings.route !== null;
  const Icon = findings ? (winnable ? CircleCheck : CircleX) : LoaderCircle;
  const verdict = findings
    ? winnable
      ? t('Winnable')
      : t('Cannot be won')
    : study
      ? t('Not checked')
      : t('Checking…');
  return (
    <section
      class="panel designer-proof dash-proof"
      aria-label={t('Proof')}
      aria-busy={outdated}
      data-winnable={winnable}
    >
      <div role="status">
        <h2>
          <Icon size={26} aria-hidden="true" />
          {verdict}
          {findings?.route != null && (
            <span class="badge">{t('Par {par, number}', { par: findings.route.length })}</span>
          )}
        </h2>
        {study?.error !== undefined && <p>{t(causeOf(study.error))}</p>}
        {findings?.obstacle && <p>{t(findings.obstacle.message)}</p>}
      </div>
      {study && findings && findings.route !== null && (
        <dl>
          <Fact label={study.content.level.energy === null ? t('Routes') : t('Winning plays')}>
            {numberOf(findings.plays)}
          </Fact>
          <Fact label={t('Best route')}>{findings.route || t('No move is needed')}</Fact>
        </dl>
      )}
    </section>
  );
}
