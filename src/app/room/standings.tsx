import type { JSX } from 'preact';
import { type Someone, Who } from './who.tsx';
import './standings.css';

/** Nobody is shown the last places, except their own. */
const TOP = 5;

export interface StandingsRow {
  id: number;
  player: Someone;
  place: number;
  figure: string;
  /** Points that were just won. */
  gain?: number;
}

interface StandingsProps {
  label: string;
  /** Best first. */
  rows: readonly StandingsRow[];
  own?: number | null;
}

/** The top five, and the own row. A row that changes its place slides there. */
export function Standings({ label, rows, own }: StandingsProps): JSX.Element {
  const shown = rows.filter(({ id }, index) => index < TOP || id === own);
  return (
    <section class="standings" aria-label={label}>
      <h2 class="label">{label}</h2>
      <ol style={{ '--rows': shown.length }}>
        {/* An element that moves in the document loses its transition, so they stay in the order of their ids. */}
        {shown
          .toSorted((one, other) => one.id - other.id)
          .map((row) => (
            <li key={row.id} value={row.place} style={{ '--index': shown.indexOf(row) }} aria-current={row.id === own}>
              <span class="standings-place">{row.place}</span>
              <Who player={row.player} mood={row.place === 1 ? 'glad' : 'calm'} />
              {row.gain !== undefined && <span class="standings-gain">+{row.gain}</span>}
              <b class="standings-figure">{row.figure}</b>
            </li>
          ))}
      </ol>
    </section>
  );
}
