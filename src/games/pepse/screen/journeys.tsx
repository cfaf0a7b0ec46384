// Pepse's review: where two runs in one world went, and the chains that they made.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { counted, grouped } from '../../../core/words.ts';
import type { Recorder } from '../../../runs/run.ts';
import { Timeline } from '../../../runs/timeline.ts';
import type { PepseEvent, Spot } from '../rules/state.ts';
import type { PepseView } from '../rules/view.ts';
import { BLOCK, middleOf } from '../rules/world.ts';
import './journeys.css';

const TICKS_BETWEEN_POINTS = 6;
const MARGIN = 90;
/** World pixels to a pixel of the map. */
const SCALE = 8;

interface Journey {
  path: Spot[];
  fruit: (Spot & { chain: number })[];
  /** The length of each chain, in order. */
  chains: number[];
  columns: PepseView['columns'];
  score: number;
}

function journeyOf(run: Recorder, mostTicks: number): Journey {
  const timeline = new Timeline(run);
  const journey: Journey = { path: [], fruit: [], chains: [], columns: [], score: 0 };
  const columns = new Map<number, PepseView['columns'][number]>();
  const hear = (heard: unknown): void => {
    const event = heard as PepseEvent;
    if (event.type !== 'fruit') return;
    journey.fruit.push({ ...event.at, chain: event.chain });
    journey.chains[journey.chains.length - (event.chain > 1 ? 1 : 0)] = event.chain;
  };
  const end = Math.min(timeline.length, mostTicks);
  for (let done = false; !done; ) {
    const view = timeline.run.view() as PepseView;
    journey.path.push(view.avatar);
    journey.score = view.score;
    for (const column of view.columns) columns.set(column.column, column);
    done = timeline.position >= end;
    for (let tick = 0; tick < TICKS_BETWEEN_POINTS && timeline.position < end; tick++) timeline.step(hear);
  }
  return { ...journey, columns: [...columns.values()].sort((one, other) => one.column - other.column) };
}

function JourneyMap({ title, journey }: { title: string; journey: Journey }): JSX.Element {
  const { path, fruit, chains, columns, score } = journey;
  // Measured from the first column, since a browser draws badly at two billion.
  const left = middleOf(columns[0].column);
  const width = middleOf(columns[columns.length - 1].column) - left;
  const top =
    Math.max(...path.map(({ y }) => y), ...columns.map(({ ground, trunk }) => (ground + trunk) * BLOCK)) + MARGIN;
  const height = top - Math.min(...columns.map(({ ground }) => ground * BLOCK)) + MARGIN;
  const at = ({ x, y }: Spot): string => `${x - left} ${Math.round(top - y)}`;
  const foot = ({ column, ground }: Journey['columns'][number]): string =>
    at({ x: middleOf(column), y: ground * BLOCK });
  const longest = Math.max(0, ...chains);
  return (
    <section class="panel stack journey">
      <header>
        <h2>{title}</h2>
        <p class="muted">
          {score > 0 && <b>{grouped(score)} points</b>} {counted(fruit.length, 'fruit', 'fruit')} in{' '}
          {counted(chains.length, 'chain')}, the longest of {longest}
        </p>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a map that scrolls must be reachable by keyboard */}
      <div class="journey-map" tabIndex={0}>
        <svg
          viewBox={`0 0 ${width} ${height}`}
          style={{ minWidth: width / SCALE }}
          role="img"
          aria-label={`${title}: the path, with the fruit picked`}
        >
          <path
            class="journey-trunks"
            d={columns.map((column) => `M${foot(column)}v${-column.trunk * BLOCK}`).join('')}
          />
          <path class="journey-ground" d={`M0 ${height}L${columns.map(foot).join('L')}V${height}z`} />
          <path class="journey-path" d={`M${path.map(at).join('L')}`} />
          {fruit.map((picked, index) => (
            <circle key={index} cx={picked.x - left} cy={top - picked.y} r={8 + 3 * Math.min(picked.chain, 5)} />
          ))}
        </svg>
      </div>
      <ol class="journey-chains" aria-label="Chains, in order">
        {chains.map((length, index) => (
          <li key={index} class="badge" data-long={length >= 5}>
            {length}
          </li>
        ))}
      </ol>
    </section>
  );
}

export function Journeys({ played, coached }: { played: Recorder; coached: Recorder }): JSX.Element {
  const [mine, theirs] = useMemo(
    () => [played, coached].map((run) => journeyOf(run, coached.ticks)),
    [played, coached],
  );
  return (
    <>
      <JourneyMap title="Played" journey={mine} />
      <JourneyMap title="The coach" journey={theirs} />
    </>
  );
}
