// What sets each region apart. Colours are as at noon, unless they are the night's.
import { type Message, msg } from '../../../../core/message.ts';
import type { Region } from '../../rules/regions.ts';
import type { Season } from './geography.ts';

export type TreeKind = 'oak' | 'poplar' | 'birch' | 'willow' | 'spruce' | 'fir' | 'palm' | 'acacia' | 'saguaro';
export type PlantKind = 'grass' | 'flowers' | 'fern' | 'mushrooms' | 'reeds' | 'scrub' | 'cactus' | 'rocks';
export type RelicKind = 'burrow' | 'spring' | 'amphora' | 'shell' | 'crystals' | 'fossil';
export type AnimalKind = 'sheep' | 'deer' | 'camel' | 'heron' | 'ibex' | 'coyote';
export type WeatherKind = 'petals' | 'rain' | 'sand' | 'mist' | 'snow' | 'dust';

export interface Air {
  zenith: string;
  sky: string;
  haze: string;
  hills: string;
}

export interface Look {
  title: Message;
  day: Air;
  night: Air;
  /** What the worst weather mixes into the air. */
  overcast: string;
  /** What covers the soil, in each season. */
  cover: Record<Season, string>;
  /** The strata from the top down, and how thick the first is. */
  soil: readonly string[];
  stratum: number;
  stone: string;
  water: string;
  /** The share of a walk's hollows that hold water, and of an expedition's places for a tree that have one. */
  ponds: number;
  woods: number;
  /** The share of the sky's places for a cloud that have one. */
  clouds: number;
  trees: readonly TreeKind[];
  plants: readonly PlantKind[];
  relics: readonly RelicKind[];
  animal: AnimalKind;
  weather: WeatherKind;
  /** It has fireflies, and snow in winter. */
  temperate: boolean;
}

function air(colours: string): Air {
  const [zenith, sky, haze, hills] = colours.split(' ');
  return { zenith, sky, haze, hills };
}

function cover(colours: string): Look['cover'] {
  const [spring, summer, autumn, winter] = colours.split(' ');
  return { spring, summer, autumn, winter };
}

export const LOOKS: Record<Region, Look> = {
  meadow: {
    title: msg('Meadow'),
    day: air('#3f97cf #93d3e2 #f6f5d4 #4f9f72'),
    night: air('#080c26 #1b2a68 #5480c0 #1b2f6e'),
    overcast: '#e8d4e4',
    cover: cover('#86c94f #6fb846 #c4b048 #eef4f8'),
    soil: ['#8a5c44', '#774d3f', '#8f6448', '#64413b', '#553638', '#462d34'],
    stratum: 62,
    stone: '#b99478',
    water: '#4fb4d8',
    ponds: 0.3,
    woods: 0.42,
    clouds: 1,
    trees: ['oak', 'oak', 'poplar'],
    plants: ['grass', 'flowers', 'flowers'],
    relics: ['burrow', 'spring'],
    animal: 'sheep',
    weather: 'petals',
    temperate: true,
  },
  forest: {
    title: msg('Forest'),
    day: air('#3d8f96 #9fd0b8 #e9f2c6 #1d5f55'),
    night: air('#041820 #0c3c48 #3f9088 #082c34'),
    overcast: '#6f9498',
    cover: cover('#58b05a #3f9a55 #c8763a #e4f0f0'),
    soil: ['#4a3a36', '#3c3133', '#4c4038', '#302a31', '#28252e', '#201f29'],
    stratum: 70,
    stone: '#6f7d72',
    water: '#48c0bc',
    ponds: 0.4,
    woods: 0.95,
    clouds: 0.5,
    trees: ['spruce', 'spruce', 'spruce', 'birch'],
    plants: ['fern', 'fern', 'mushrooms', 'grass'],
    relics: ['spring', 'burrow'],
    animal: 'deer',
    weather: 'rain',
    temperate: true,
  },
  dunes: {
    title: msg('Dunes'),
    day: air('#2f9fd0 #bfe0dc #ffeec8 #dc7f38'),
    night: air('#120a30 #3a2a70 #b07a98 #40285e'),
    overcast: '#eab877',
    cover: cover('#ffd27a #ffcd70 #fbc470 #f8d898'),
    soil: ['#dd8f42', '#cf7d3b', '#dc9149', '#bd6a38', '#a85935', '#8f4932'],
    stratum: 54,
    stone: '#f3c184',
    water: '#2fc4c4',
    ponds: 0.08,
    woods: 0.2,
    clouds: 0.15,
    trees: ['palm'],
    plants: ['scrub'],
    relics: ['amphora', 'amphora', 'spring'],
    animal: 'camel',
    weather: 'sand',
    temperate: false,
  },
  lakes: {
    title: msg('Lakes'),
    day: air('#5a90e0 #bcd0f6 #fdeaee #3f6ca8'),
    night: air('#061030 #16407a #68a8d0 #12305e'),
    overcast: '#c9d0e2',
    cover: cover('#62c79a #48b48c #b9a85a #eaf2fa'),
    soil: ['#4c5670', '#414963', '#566078', '#373e58', '#2e344d', '#262a41'],
    stratum: 70,
    stone: '#8d9ab4',
    water: '#58b6f0',
    ponds: 1,
    woods: 0.4,
    clouds: 0.7,
    trees: ['willow', 'willow', 'birch'],
    plants: ['reeds', 'grass', 'reeds'],
    relics: ['spring', 'shell'],
    animal: 'heron',
    weather: 'mist',
    temperate: true,
  },
  peaks: {
    title: msg('Peaks'),
    day: air('#2456b0 #7fb2ec #e2eeff #4f6cb0'),
    night: air('#030820 #0e2850 #4f88a8 #1a3468'),
    overcast: '#aab8d4',
    cover: cover('#f2f8ff #f2f8ff #f2f8ff #ffffff'),
    soil: ['#55628c', '#465079', '#7fa6cc', '#3a4168', '#303558', '#272a48'],
    stratum: 92,
    stone: '#93a2c8',
    water: '#6fdcf0',
    ponds: 0.25,
    woods: 0.45,
    clouds: 0.6,
    trees: ['fir'],
    plants: ['rocks'],
    relics: ['crystals'],
    animal: 'ibex',
    weather: 'snow',
    temperate: false,
  },
  mesa: {
    title: msg('Mesa'),
    day: air('#2f8fa8 #f0bf9f #ffe0b4 #b4482f'),
    night: air('#16081f #451d48 #b8585c #3e1632'),
    overcast: '#d98f6a',
    cover: cover('#f0a262 #ee955a #e88a54 #f3bf98'),
    soil: ['#9c3528', '#c8623e', '#8a2d2b', '#e0a072', '#a8412f', '#74262c', '#b85538', '#5c202b'],
    stratum: 46,
    stone: '#dd9468',
    water: '#35b8b0',
    ponds: 0.15,
    woods: 0.34,
    clouds: 0.35,
    trees: ['saguaro', 'saguaro', 'acacia'],
    plants: ['cactus', 'scrub', 'rocks'],
    relics: ['fossil', 'fossil', 'shell'],
    animal: 'coyote',
    weather: 'dust',
    temperate: false,
  },
};

export const SEASON_TITLES: Record<Season, Message> = {
  spring: msg('Spring'),
  summer: msg('Summer'),
  autumn: msg('Autumn'),
  winter: msg('Winter'),
};
