import { msg } from '../../../core/message.ts';
import { Arena, Field, Stat } from '../../../ui/arena.tsx';
import { FourPlayers } from './four-players.tsx';

function Hud({ run }) {
  return (
    <Arena aspect={1} stats={<Stat id="sum" label="Sum" value={run.view.value.sum} />}>
      <Field />
    </Arena>
  );
}

export const screen = {
  open: (run, play) => ({
    createScene: () => ({ react() {}, draw() {} }),
    hud: <Hud run={run} />,
    controls: { press: (action) => play?.send(action) },
  }),
  actions: [{ id: 'roll', label: msg('Roll'), bindings: ['Space'] }],
  intro: { keys: [{ actions: ['roll'], does: msg('roll') }], touch: msg('Tap.') },
  howToPlay: () => 'Roll.',
  tune: { name: 'toy', beatsPerMinute: 90, root: 57, chords: [[0, 4, 7]], lead: 'sine', busyness: 0.5 },
  coaching: { position: ({ sum }) => sum, hint: 'once', linger: () => 100 },
  demo: { replay: () => Promise.reject(new Error('It has no demo.')), from: 0 },
  outro: () => 0,
  pages: { four: async () => FourPlayers },
};
