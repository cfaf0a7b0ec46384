import { type Message, msg } from '../../../../core/message.ts';
import { preference } from '../../../../engine/preferences.ts';

export interface Scarf {
  id: string;
  title: Message;
  /** They take turns along it. */
  colours: readonly string[];
}

export const GOALS_A_SCARF = 3;
export const GHOST_SCARF = ['#b9c3ff'];

/** In the order that goals unlock them. The first is there from the start. */
export const SCARVES: readonly Scarf[] = [
  { id: 'poppy', title: msg('Poppy'), colours: ['#f2493f'] },
  { id: 'marigold', title: msg('Marigold'), colours: ['#ff9f1c'] },
  { id: 'kingfisher', title: msg('Kingfisher'), colours: ['#1478e0'] },
  { id: 'heather', title: msg('Heather'), colours: ['#a455e8'] },
  { id: 'lighthouse', title: msg('Lighthouse'), colours: ['#e0323c', '#fffaf4'] },
  { id: 'bumblebee', title: msg('Bumblebee'), colours: ['#ffd028', '#2b2140'] },
  { id: 'glacier', title: msg('Glacier'), colours: ['#1c9ce0', '#d8faff'] },
  { id: 'sunset', title: msg('Sunset'), colours: ['#ffc04a', '#ff6f5a', '#b83c8c'] },
  { id: 'aurora', title: msg('Aurora'), colours: ['#30e89c', '#30b8e0', '#8a5cff'] },
  { id: 'starlight', title: msg('Starlight'), colours: ['#1b2a68', '#1b2a68', '#ffe9a8'] },
  { id: 'rainbow', title: msg('Rainbow'), colours: ['#ff4f4f', '#ff9f1c', '#ffe04a', '#4fd06a', '#3f9cff', '#a455e8'] },
];

export const chosenScarf = preference('pepse.scarf', SCARVES[0].id, (stored) => typeof stored === 'string');

export function wornScarf(): Scarf {
  return SCARVES.find(({ id }) => id === chosenScarf.value) ?? SCARVES[0];
}

export function unlockedScarves(goalsMet: number): readonly Scarf[] {
  return SCARVES.slice(0, 1 + Math.floor(goalsMet / GOALS_A_SCARF));
}
