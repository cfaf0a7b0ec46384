import type { JSX } from 'preact';
import './tools.css';

/** A row of large values under small labels. */
export function Figures({ figures }: { figures: readonly [label: string, value: string][] }): JSX.Element {
  return (
    <dl class="figures">
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt class="label">{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
