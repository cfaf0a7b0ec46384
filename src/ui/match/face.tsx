import type { JSX } from 'preact';
import { hashText } from '../../core/random.ts';
import { INK, mix } from '../../engine/paint.ts';
import type { MatchPlayer } from '../../formats/match.ts';
import './face.css';

export type Mood = 'calm' | 'glad' | 'worried' | 'out';

// All shapes are in a square of 64.
const ROUND = 'M32 14c15 0 25 9 25 23S47 60 32 60 7 51 7 37s10-23 25-23z';
const BOXY = 'M18 15h28q11 0 11 11v23q0 11-11 11H18Q7 60 7 49V26q0-11 11-11z';
const SHIELD = 'M17 15h30q10 0 10 10v17q0 5-4 8L38 60q-6 3-12 0L11 50q-4-3-4-8V25q0-10 10-10z';
const dot = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

interface Robot {
  colour: string;
  head: string;
  /** Ears, horns or an aerial, behind the head, and their colour. */
  top: string;
  trim: string;
  /** Lines on its visor. */
  marks?: string;
}

const BROWS = 'M18 28l10 3M46 28l-10 3';

/** By level. */
// biome-ignore format: a table
const ROBOTS: Robot[] = [
  { colour: '#ffe066', head: ROUND, trim: '#7be06a', top: 'M31 16C30 9 25 4 18 5c0 6 5 9 12 9zM33 16c0-9 6-15 14-14 0 7-6 12-13 12z' },
  { colour: '#ff9ecb', head: ROUND, trim: '#fff0a8', top: `${dot(17, 7, 5)}${dot(47, 7, 5)}M17 9l3-1 6 9-3 1zM47 9l-3-1-6 9 3 1z` },
  { colour: '#ffb98a', head: ROUND, trim: '#e8845a', top: `${dot(13, 17, 9)}${dot(51, 17, 9)}` },
  { colour: '#6fc8ff', head: BOXY, trim: '#ffe066', top: 'M38 0L24 10h7l-3 8 14-11h-7zM2 31h6v14H2zM56 31h6v14h-6z' },
  { colour: '#6ff0c4', head: ROUND, trim: '#33b99a', top: 'M8 30L9 4l20 12zM56 30L55 4 35 16z', marks: 'M14 41h4M46 41h4' },
  { colour: '#ff7a5c', head: BOXY, trim: '#fff1dc', top: 'M11 22Q2 13 8 2q3 10 15 14zM53 22q9-9 3-20-3 10-15 14z', marks: 'M26 46l1 3 1-2M38 46l-1 3-1-2' },
  { colour: '#a7d86b', head: ROUND, trim: '#f4f1ea', top: 'M32 2l25 9-25 10L7 11zM52 12h2v12h-2z', marks: `${dot(23.5, 35, 6.5)}${dot(40.5, 35, 6.5)}M30 35h4` },
  { colour: '#b08cff', head: SHIELD, trim: '#ff6fd8', top: 'M12 18L9 5l12 7 3-10 8 9 8-9 3 10 12-7-3 13z', marks: BROWS },
  { colour: '#e6efff', head: SHIELD, trim: '#5fe3ff', top: 'M32 0l3 7 8 3-8 3-3 6-3-6-8-3 8-3zM8 44L0 16l12 9zM56 44l8-28-12 9z', marks: BROWS },
  { colour: '#575c8f', head: SHIELD, trim: '#ffd66b', top: 'M13 19L10 3l12 7L32 0l10 10 12-7-3 16zM1 30l7-3v18l-7-4zM63 30l-7-3v18l7-4z', marks: BROWS },
];

const HAIR = [
  'M8 33Q6 10 32 9q26 1 24 24-6-9-17-11-10 9-31 11z',
  'M8 31Q7 15 17 12l-1-7 9 4 6-7 5 7 10-5v8q11 5 10 19-9-10-24-9-15-1-24 9z',
  `${dot(11, 15, 8)}${dot(53, 15, 8)}M8 32Q9 11 32 11t24 21Q41 29 32 19 23 29 8 32z`,
  `${dot(16, 21, 9)}${dot(26, 14, 9)}${dot(38, 14, 9)}${dot(48, 21, 9)}`,
  'M8 27Q9 8 32 8t24 19zM3 24h58v5H3z',
  `${dot(32, 8, 7)}M7 38Q5 12 32 12t25 26q-3-10-8-13H15q-5 3-8 13z`,
];

/** Lines for the eyes and the mouth. */
const FEATURES: Record<Mood, { eyes: string; eyeWidth: number; mouth: string }> = {
  calm: { eyes: 'M23.5 34v3M40.5 34v3', eyeWidth: 5.5, mouth: 'M28 44q4 3.5 8 0' },
  glad: { eyes: 'M20 37q3.5-6 7 0M37 37q3.5-6 7 0', eyeWidth: 3, mouth: 'M27 43h10q-1 5-5 5t-5-5z' },
  worried: { eyes: 'M20 32l6 3-6 3M44 32l-6 3 6 3', eyeWidth: 2.6, mouth: 'M26 46l3-2 3 2 3-2 3 2' },
  out: { eyes: 'M20 32l7 7m0-7l-7 7M37 32l7 7m0-7l-7 7', eyeWidth: 2.6, mouth: 'M28 46q4-3 8 0' },
};

function Features({ mood, colour, marks }: { mood: Mood; colour: string; marks?: string }): JSX.Element {
  const { eyes, eyeWidth, mouth } = FEATURES[mood];
  return (
    <g fill="none" stroke={colour} stroke-linecap="round" stroke-linejoin="round">
      <path d={eyes} stroke-width={eyeWidth} />
      <path d={mouth} stroke-width={2.2} fill={mood === 'glad' ? colour : 'none'} />
      {marks && mood === 'calm' && <path d={marks} stroke-width={1.8} />}
    </g>
  );
}

function Head({ shape, colour }: { shape: string; colour: string }): JSX.Element {
  return (
    <>
      <path d={shape} fill={mix(colour, '#2a1a5e', 0.35)} />
      <path d={shape} fill={colour} transform="matrix(.95 0 0 .9 1.1 1.4)" />
    </>
  );
}

function BotFace({ level, mood }: { level: number; mood: Mood }): JSX.Element {
  const { colour, head, top, trim, marks } = ROBOTS[level - 1];
  return (
    <>
      <path d={top} fill={trim} stroke={trim} stroke-linejoin="round" />
      <Head shape={head} colour={colour} />
      <rect x="12.5" y="24" width="39" height="27.5" rx={head === ROUND ? 13 : 8} fill={INK} />
      <path
        d="M19 20q6-3 13-3"
        fill="none"
        stroke="#fff"
        stroke-opacity=".55"
        stroke-width="2"
        stroke-linecap="round"
      />
      <Features mood={mood} colour={mix(level === ROBOTS.length ? trim : colour, '#ffffff', 0.3)} marks={marks} />
    </>
  );
}

function PersonFace({ name, colour, mood }: { name: string; colour: string; mood: Mood }): JSX.Element {
  return (
    <>
      <Head shape={ROUND} colour={mix(colour, '#ffffff', 0.2)} />
      <path d={HAIR[(hashText(name, 0) >>> 0) % HAIR.length]} fill={mix(colour, '#3a1d7a', 0.6)} />
      <path d={`${dot(16, 43, 3.5)}${dot(48, 43, 3.5)}`} fill="#ff5d8f" fill-opacity=".45" />
      <Features mood={mood} colour={INK} />
    </>
  );
}

interface FaceProps {
  player: MatchPlayer;
  /** A person's colour. A bot has its own. */
  colour?: string;
  mood?: Mood;
}

/** A bot's face goes by its level, and a person's by their name. It takes its size from the font's. */
export function Face({ player: { name, level }, colour = '#b9c3ff', mood = 'calm' }: FaceProps): JSX.Element {
  return (
    <svg class="face" viewBox="0 0 64 64" data-mood={mood} aria-hidden="true">
      {level === null ? <PersonFace name={name} colour={colour} mood={mood} /> : <BotFace level={level} mood={mood} />}
    </svg>
  );
}
