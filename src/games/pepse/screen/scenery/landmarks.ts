import { type Message, msg } from '../../../../core/message.ts';
import type { Region } from '../../rules/regions.ts';
import type { World } from '../../rules/world.ts';
import { chance, choose } from './chance.ts';

const TITLES = {
  windmill: (name) => msg('{name} Mill', { name }),
  stones: (name) => msg('The Stones of {name}', { name }),
  treehouse: (name) => msg('{name} Treehouse', { name }),
  abbey: (name) => msg('{name} Abbey', { name }),
  pyramid: (name) => msg('The Pyramid of {name}', { name }),
  bones: (name) => msg('The Bones of {name}', { name }),
  lighthouse: (name) => msg('{name} Light', { name }),
  pagoda: (name) => msg('{name} Pagoda', { name }),
  observatory: (name) => msg('{name} Observatory', { name }),
  castle: (name) => msg('{name} Keep', { name }),
  arch: (name) => msg('{name} Arch', { name }),
  guardian: (name) => msg('The Guardian of {name}', { name }),
} satisfies Record<string, (name: string) => Message>;

export type LandmarkKind = keyof typeof TITLES;

export const LANDMARK_KINDS = Object.keys(TITLES) as LandmarkKind[];

/** What a region builds, and the two halves of its names. */
const CUSTOMS: Record<Region, { kinds: LandmarkKind[]; heads: string; tails: string }> = {
  meadow: {
    kinds: ['windmill', 'stones'],
    heads: 'Lark Clover Barley Hare Honey Tansy Wren Merry',
    tails: 'field lea wick down stead combe',
  },
  forest: {
    kinds: ['treehouse', 'abbey'],
    heads: 'Fern Moss Owl Alder Briar Yew Raven Hazel',
    tails: 'hollow shade wood dell mere holt',
  },
  dunes: { kinds: ['pyramid', 'bones'], heads: 'Zah Kesh Amar Sef Tam Qad Nef Oss', tails: 'ira un ara eth oun abi' },
  lakes: { kinds: ['lighthouse', 'pagoda'], heads: 'Lil Mir Sel Il Ner Lun Av Tal', tails: 'uma owe ena avi ora isse' },
  peaks: {
    kinds: ['observatory', 'castle'],
    heads: 'Skar Hrim Vind Kald Orn Isk Tor Bryn',
    tails: 'horn fell gard vik tind heim',
  },
  mesa: {
    kinds: ['arch', 'guardian'],
    heads: 'Rust Ember Ochre Flint Cinder Copper Sun Dry',
    tails: 'rock gulch rim spur draw ridge',
  },
};

const GIANT_SHARE = 1 / 20;

export interface Landmark {
  stretch: number;
  column: number;
  region: Region;
  kind: LandmarkKind;
  /** A giant stands among the far hills, and is seen long before it is reached. */
  giant: boolean;
  title: Message;
}

export function drawLandmark(world: World, stretch: number, region: Region, column: number): Landmark {
  const { kinds, heads, tails } = CUSTOMS[region];
  const trait = (index: number): number => chance(world, 'landmark', stretch, index);
  const kind = choose(kinds, trait(0));
  const name = choose(heads.split(' '), trait(1)) + choose(tails.split(' '), trait(2));
  return { stretch, column, region, kind, giant: trait(3) < GIANT_SHARE, title: TITLES[kind](name) };
}
