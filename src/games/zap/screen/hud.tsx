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
import { deviceInHand } from '../../../engine/input/device.ts';
import type { ShownRun } from '../../../engine/screen.ts';
import { Arena, Field, Gauge, Stat } from '../../../ui/arena.tsx';
import { Button } from '../../../ui/button.tsx';
import { numberOf, t } from '../../../ui/text.ts';
import { gateOf, sameCell } from '../rules/board.ts';
import { classic } from '../rules/classic.ts';
import { jumpPrice, LIFE_SUPPORT } from '../rules/energy.ts';
import { isFatal } from '../rules/forecast.ts';
import { ACTIONS } from './aiming.ts';
import { type ClassicControls, dangerOverlay } from './controls.ts';
import { Grid } from './grid.tsx';
import { pinnedTo } from './pinned.ts';
import type { ClassicTypes } from './types.ts';
import { lastTurnInWords, outlookInWords, priceInWords, type Turn, units, wasHarmful } from './words.ts';
import './hud.css';

const LOW_ENERGY = 2 * LIFE_SUPPORT;

function Stats({ controls }: { controls: ClassicControls }): JSX.Element {
  const { moves, limit, energy, cap, ship, fuel, ending } = controls.run.view.value;
  const gateNeeds = jumpPrice(controls.galaxy, ship, gateOf(controls.galaxy)) + (fuel === 'spend' ? LIFE_SUPPORT : 0);
  const written = numberOf(energy / 100, 2);
  return (
    <>
      <Stat id="moves" label={t('Moves')} value={moves} unit={`/ ${limit}`} />
      <Stat id="energy" label={t('Energy')} value={written.slice(0, -3)} unit={written.slice(-3)} tight>
        <Gauge share={energy / (cap ?? Math.max(1, gateNeeds))} low={energy < LOW_ENERGY} />
      </Stat>
      {ending === 'gate' ? (
        <Stat id="score" label={t('Score')} value={numberOf(controls.run.status.value.score)} />
      ) : cap === null ? (
        <Stat id="gate-needs" label={t('Gate needs')} value={numberOf(Math.ceil(gateNeeds / 100))} />
      ) : (
        <Stat id="tank-holds" label={t('Tank holds')} value={units(cap)} />
      )}
    </>
  );
}

/** The price and the outlook, pinned to the cell that is aimed at. */
function Tag({ controls }: { controls: ClassicControls }): JSX.Element | null {
  const [cell, view, layout] = [controls.aim.value, controls.run.view.value, controls.layout.value];
  if (!cell || view.ending) return null;
  const after = controls.forecastOf(cell);
  return (
    <p
      class="zap-tag"
      data-harmful={!after || isFatal(after) || wasHarmful(after)}
      style={pinnedTo(cell, layout)}
      aria-hidden="true"
    >
      <b>{after ? priceInWords(view, cell) : t('A star')}</b>
      {after ? outlookInWords(view, after) : t('No ship can go there')}
    </p>
  );
}

/** Every turn so far, newest first. A run is short enough to be played again for this. */
function turnsOf(run: ShownRun<ClassicTypes>): Turn[] {
  const state = classic.start(run.config, run.seed, run.view.peek().rules);
  const turns = run.inputs().map(([, input]): Turn => {
    classic.apply(state, input);
    return { fuel: run.config.fuel, moves: state.moves, lastTurn: state.lastTurn };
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
    lines.push(
      lineOf(
        earlier[index],
        count > 1 ? t('Rested {count, plural, one {once} other {{count} times}}.', { count }) : undefined,
      ),
    );
    index += count;
  }
  return lines;
}

function Log({ run }: { run: ShownRun<ClassicTypes> }): JSX.Element {
  const view = run.view.value;
  const lines = useMemo(() => logLines(view.moves > 0 ? turnsOf(run) : [view]), [run, view]);
  return (
    <>
      <p class="unseen" role="status">
        {t('Move {move}. {events} Energy {energy}.', {
          move: view.moves,
          events: lastTurnInWords(view),
          energy: units(view.energy),
        })}
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be reachable by keyboard */}
      <ol class="zap-log" aria-label={t('Turns')} tabIndex={0}>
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
function Arrows({ controls }: { controls: ClassicControls }): JSX.Element {
  const over = controls.run.view.value.ending !== null;
  return (
    <div class="zap-arrows">
      {ACTIONS.filter(({ id }) => AIMING_ICONS[id]).map(({ id, label }) => (
        <Button
          key={id}
          keepsFocus
          icon={AIMING_ICONS[id]}
          label={t(label)}
          disabled={over}
          onClick={() => controls.press(id)}
        />
      ))}
    </div>
  );
}

function Buttons({ controls }: { controls: ClassicControls }): JSX.Element {
  const { ship, ending, restPercent } = controls.run.view.value;
  const aim = controls.aim.value;
  const over = ending !== null;
  return (
    <div class="zap-buttons">
      <Button
        keepsFocus
        icon={Radar}
        label={t('Show danger')}
        pressed={dangerOverlay.value}
        onClick={() => controls.press('danger')}
      />
      <Button keepsFocus kind="primary" icon={BatteryCharging} disabled={over} onClick={() => controls.press('rest')}>
        {t('Rest +{percent}%', { percent: restPercent })}
      </Button>
      {deviceInHand.value === 'touch' && (
        <Button
          class="zap-jump"
          kind="primary"
          icon={Rocket}
          disabled={over || !aim || sameCell(aim, ship)}
          onClick={() => controls.press('jump')}
        >
          {t('Jump')}
        </Button>
      )}
    </div>
  );
}

export function Hud({ controls }: { controls: ClassicControls }): JSX.Element {
  const { across, down } = controls.layout.value;
  const aside = (
    <div class="zap-aside" data-ending={controls.run.view.value.ending}>
      <Log run={controls.run} />
      {controls.play && deviceInHand.value === 'touch' && <Arrows controls={controls} />}
      {controls.play && <Buttons controls={controls} />}
    </div>
  );
  return (
    <Arena class="zap" aspect={across / down} stats={<Stats controls={controls} />} aside={aside}>
      <Field>
        {controls.play && <Grid controls={controls} />}
        <Tag controls={controls} />
      </Field>
    </Arena>
  );
}
