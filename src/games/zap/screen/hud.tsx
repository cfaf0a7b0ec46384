import {
  ArrowDown,
  ArrowLeft,
  ArrowRight,
  ArrowUp,
  BatteryCharging,
  Flag,
  type LucideIcon,
  Radar,
  Rocket,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { grouped } from '../../../core/words.ts';
import { deviceInHand } from '../../../stage/input/device.ts';
import type { Show } from '../../../stage/screen.ts';
import { Arena, Field, Gauge, Stat } from '../../../stage/widgets/arena.tsx';
import { Button } from '../../../stage/widgets/button.tsx';
import { gateOf, sameCell } from '../rules/board.ts';
import { jumpPrice, LIFE_SUPPORT } from '../rules/energy.ts';
import { isFatal } from '../rules/forecast.ts';
import { zap } from '../rules/game.ts';
import { Grid } from './grid.tsx';
import { ACTIONS, dangerOverlay, type Helm } from './helm.ts';
import type { ZapTypes } from './types.ts';
import { lastTurnInWords, outlookInWords, priceInWords, type Turn, units, wasHarmful } from './words.ts';
import './hud.css';

const LOW_ENERGY = 2 * LIFE_SUPPORT;

function Stats({ helm }: { helm: Helm }): JSX.Element {
  const { moves, limit, energy, cap, ship, fuel, ending } = helm.show.view.value;
  const gateNeeds = jumpPrice(helm.galaxy, ship, gateOf(helm.galaxy)) + (fuel === 'spend' ? LIFE_SUPPORT : 0);
  const [whole, fraction] = units(energy).split('.');
  return (
    <>
      <Stat label="Moves" value={moves} unit={`/ ${limit}`} />
      <Stat label="Energy" value={whole} unit={`.${fraction ?? '00'}`} tight>
        <Gauge share={energy / (cap ?? Math.max(1, gateNeeds))} low={energy < LOW_ENERGY} />
      </Stat>
      {ending === 'gate' ? (
        <Stat label="Score" value={grouped(helm.show.status.value.score)} />
      ) : cap === null ? (
        <Stat label="Gate needs" value={grouped(Math.ceil(gateNeeds / 100))} />
      ) : (
        <Stat label="Tank holds" value={units(cap)} />
      )}
    </>
  );
}

/** The price and the outlook, pinned to the cell that is aimed at. */
function Tag({ helm }: { helm: Helm }): JSX.Element | null {
  const [cell, view, layout] = [helm.aim.value, helm.show.view.value, helm.layout.value];
  if (!cell || view.ending) return null;
  const after = helm.forecastOf(cell);
  const { x, y } = layout.placeOf(cell);
  // It goes on the ship's side of the aim, which leaves the way on in view.
  const below = y < layout.down - 2;
  const share = x / (layout.across - 1);
  const style = {
    left: `${((x + share) / layout.across) * 100}%`,
    top: `${((y + (below ? 1 : 0)) / layout.down) * 100}%`,
    translate: `${-share * 100}% ${below ? '6px' : 'calc(-100% - 6px)'}`,
  };
  return (
    <p class="zap-tag" data-harmful={!after || isFatal(after) || wasHarmful(after)} style={style} aria-hidden="true">
      <b>{after ? priceInWords(view, cell) : 'A star'}</b>
      {after ? outlookInWords(view, after) : 'No ship can go there'}
    </p>
  );
}

/** Every turn so far, newest first. A run is short enough to be played again for this. */
function turnsOf(show: Show<ZapTypes>): Turn[] {
  const state = zap.start(show.config, show.seed);
  const turns = show.inputs().map(([, input]): Turn => {
    zap.apply(state, input);
    return { fuel: show.config.fuel, moves: state.moves, lastTurn: state.lastTurn };
  });
  return turns.reverse();
}

/** Earlier rests in a row that drew no fire are told as one. */
function logLines([latest, ...earlier]: readonly Turn[]): { moves: number; words: string; harmful: boolean }[] {
  const isQuiet = (turn: Turn | undefined): boolean => turn?.lastTurn[0].type === 'rest' && !wasHarmful(turn);
  const lineOf = (turn: Turn, words = lastTurnInWords(turn)): ReturnType<typeof logLines>[number] => ({
    moves: turn.moves,
    words,
    harmful: wasHarmful(turn),
  });
  const lines = [lineOf(latest)];
  for (let index = 0; index < earlier.length; ) {
    let count = 1;
    while (isQuiet(earlier[index]) && isQuiet(earlier[index + count])) count++;
    lines.push(lineOf(earlier[index], count > 1 ? `Rested ${count} times.` : undefined));
    index += count;
  }
  return lines;
}

function Log({ show }: { show: Show<ZapTypes> }): JSX.Element {
  const view = show.view.value;
  const lines = useMemo(() => logLines(view.moves > 0 ? turnsOf(show) : [view]), [show, view]);
  return (
    <>
      <p class="unseen" role="status">
        {`Move ${view.moves}. ${lastTurnInWords(view)} Energy ${units(view.energy)}.`}
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be reachable by keyboard */}
      <ol class="zap-log" aria-label="Turns" tabIndex={0}>
        {lines.map(({ moves, words, harmful }) => (
          <li key={moves} data-harmful={harmful}>
            {moves > 0 && <b>{moves}</b>}
            <span>{words}</span>
          </li>
        ))}
      </ol>
    </>
  );
}

const AIMING_ICONS: Record<string, LucideIcon | undefined> = {
  left: ArrowLeft,
  right: ArrowRight,
  up: ArrowUp,
  down: ArrowDown,
  gate: Flag,
};

/** Moves the aim from under the thumb. */
function Arrows({ helm }: { helm: Helm }): JSX.Element {
  const over = helm.show.view.value.ending !== null;
  return (
    <div class="zap-arrows">
      {ACTIONS.filter(({ id }) => AIMING_ICONS[id]).map(({ id, label }) => (
        <Button
          key={id}
          keepsFocus
          icon={AIMING_ICONS[id]}
          label={label}
          disabled={over}
          onClick={() => helm.press(id)}
        />
      ))}
    </div>
  );
}

function Buttons({ helm }: { helm: Helm }): JSX.Element {
  const { ship, ending, restPercent } = helm.show.view.value;
  const aim = helm.aim.value;
  const over = ending !== null;
  return (
    <div class="zap-buttons">
      <Button
        keepsFocus
        icon={Radar}
        label="Show danger"
        pressed={dangerOverlay.value}
        onClick={() => helm.press('danger')}
      />
      <Button keepsFocus kind="primary" icon={BatteryCharging} disabled={over} onClick={() => helm.press('rest')}>
        Rest +{restPercent}%
      </Button>
      {deviceInHand.value === 'touch' && (
        <Button
          class="zap-jump"
          kind="primary"
          icon={Rocket}
          disabled={over || !aim || sameCell(aim, ship)}
          onClick={() => helm.press('jump')}
        >
          Jump
        </Button>
      )}
    </div>
  );
}

export function Hud({ helm }: { helm: Helm }): JSX.Element {
  const { across, down } = helm.layout.value;
  const aside = (
    <div class="zap-aside" data-ending={helm.show.view.value.ending}>
      <Log show={helm.show} />
      {helm.play && deviceInHand.value === 'touch' && <Arrows helm={helm} />}
      {helm.play && <Buttons helm={helm} />}
    </div>
  );
  return (
    <Arena class="zap" aspect={across / down} stats={<Stats helm={helm} />} aside={aside}>
      <Field>
        {helm.play && <Grid helm={helm} />}
        <Tag helm={helm} />
      </Field>
    </Arena>
  );
}
