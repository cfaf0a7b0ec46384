import { inEnglish } from '../src/core/message.ts';
import { Random } from '../src/core/random.ts';
import { SECTORS } from '../src/games/zap/rules/voyage/position.ts';
import { fit, playTurn, start, take, type VoyageState } from '../src/games/zap/rules/voyage/state.ts';
import { OFFER_NAMES, type Offer, UPGRADES, type Upgrade } from '../src/games/zap/rules/voyage/upgrades.ts';
import { newRun } from '../src/index.ts';
import { playByCoach } from '../src/library/any-game.ts';
import { lookingAhead, type Player, randomPlayer, rester, rusher } from './baselines/voyage.ts';
import { flag, mean, report } from './measure.ts';

const SEEDS = Number(flag('seeds') ?? 200);
/** Rules and weights are tuned with `--prefix=tune`, so that these seeds stay unseen. */
const seeds = Array.from({ length: SEEDS }, (_, number) => `${flag('prefix') ?? 'bench'} ${number}`);

type Chooser = (state: VoyageState) => Offer;

const upgradeUnlessLow: Chooser = ({ position, offers }) => (position.hull === 1 ? 'repair' : offers[0]);
const alwaysRepair: Chooser = () => 'repair';

/** The mean number of gates that a player passes. */
function meanSectors(player: Player, choose = upgradeUnlessLow, fitted?: Upgrade): number {
  return mean(
    seeds.map((seed) => {
      const state = start({ mode: 'voyage', fuel: 'spend' }, seed, 1);
      const random = Random.fromSeed(`player ${seed}`);
      if (fitted) fit(state, fitted);
      while (!state.ending) {
        if (state.offers.length > 0) take(state, choose(state));
        else playTurn(state, player(state.position, random));
      }
      return state.ending === 'gate' ? SECTORS : state.position.sector - 1;
    }),
  );
}

function measurePlainPlayers(): void {
  report('Random play: mean sectors', meanSectors(randomPlayer), '', { atMost: 2 });
  report('Rushing the gate: mean sectors', meanSectors(rusher), '', { atMost: 2 });
  report('Resting, then jumping: mean sectors', meanSectors(rester), '', { atMost: 2 });
  const [greedy, twoAhead] = [1, 2].map((moves) => meanSectors(lookingAhead(moves)));
  report('Greedy: mean sectors', greedy, '');
  report('Two moves ahead: mean sectors', twoAhead, '');
  report('Greedy against two moves ahead', greedy / twoAhead, '×', { atMost: 0.6 });
}

/** The greedy player starts with one upgrade, and takes only repairs. */
function measureUpgrades(): void {
  const without = meanSectors(lookingAhead(1), alwaysRepair);
  report('Greedy without upgrades: mean sectors', without, '');
  const gains = UPGRADES.map((upgrade) => {
    const gain = meanSectors(lookingAhead(1), alwaysRepair, upgrade) - without;
    report(`Sectors that ${inEnglish(OFFER_NAMES[upgrade])} adds alone`, gain, '');
    return gain;
  });
  report('The best upgrade against the worst', Math.max(...gains) / Math.min(...gains), '×', { atLeast: 1, atMost: 2 });
}

function measureCoach(): void {
  const runs = seeds.map((seed) => {
    const run = newRun('zap', { mode: 'voyage' }, seed);
    playByCoach(run);
    return run;
  });
  const moves = runs
    .flatMap((run) => run.replay().inputs.map(([, input]) => input))
    .filter((input) => !input.startsWith('take'));
  report(
    `Coach: voyages won, of ${SEEDS}`,
    100 * mean(runs.map((run) => Number(run.status().outcome === 'won'))),
    '%',
    { atLeast: 85 },
  );
  report('Coach: moves that are rests', 100 * mean(moves.map((input) => Number(input === 'rest'))), '%', {
    atMost: 15,
  });
  report('Coach: mean score', mean(runs.map((run) => run.status().score)), '');
}

const PARTS = { players: measurePlainPlayers, upgrades: measureUpgrades, coach: measureCoach };
for (const [name, measure] of Object.entries(PARTS)) if (flag('only')?.split(',').includes(name) ?? true) measure();
