// The lessons, in order. A drawing's grey cells are the well to start from, and its letters are the shape to build.
import { type Message, msg } from '../../../../core/message.ts';
import type { Lesson } from '../../rules/lesson.ts';
import type { Kind } from '../../rules/pieces.ts';

export interface CourseLesson {
  id: string;
  title: Message;
  text: Message;
  /** With an aim, there is one drawing, and all of it is the well to start from. */
  drawings: string[];
  aim?: Exclude<Lesson['aim'], 'shapes'>;
  pieces?: number;
  /** Without one, a queue that can reach the aim is dealt. */
  queue?: string;
  hold?: Kind;
}

export interface Chapter {
  title: Message;
  lessons: CourseLesson[];
}

const WELL = '#########I/#########I/#########I/#########I';
const TKI = '...JJJ..../L..ZZJS.../LtttZZSSOO/LLtIIIISOO';
const DT_FIRST_BAG = '....T...../...TTTI.../....SSIZZ./OO.SSLIJZZ/OO.LLLIJJJ';
const DT_SECOND_BAG = '.....S..../..LL.SS.../...LZZS..I/JJ.L#ZZOOI/J..####OOI/Jttt#####I/##t#######/##.#######';
const DT_TRIPLE = '..t......./.tt......./..t.......';
const OPENER = 'LLL.....SS/LOO....SST/JOO...ZZTT/JJJ....ZZT';

const BASICS: CourseLesson[] = [
  {
    id: 'row',
    title: msg('Fill a row'),
    text: msg('Drop the piece into its outline. A full row vanishes.'),
    drawings: ['###IIII###'],
    queue: 'I',
  },
  {
    id: 'turn',
    title: msg('Turn and slide'),
    text: msg('Turn right once. Hold the key to reach the wall, then tap back once.'),
    drawings: ['#######JJ#/#######J##/#######J##'],
    queue: 'J',
  },
  {
    id: 'hold',
    title: msg('What a hold is for'),
    text: msg('The S has no place here. Hold it, and play the piece behind it.'),
    drawings: [WELL],
    queue: 'SI',
  },
  {
    id: 'swap',
    title: msg('Take it back out'),
    text: msg('The I comes too early. Hold it, lay the floor, then hold again to get it back.'),
    drawings: ['##JIIIIL##/##JJJLLL##'],
    queue: 'IJL',
  },
  {
    id: 'quad',
    title: msg('Build a quad'),
    text: msg('Stack four rows solid and leave one column open. The I clears them all at once.'),
    drawings: ['######LLLI/######LOOI/######JOOI/######JJJI'],
    queue: 'JOLI',
  },
  {
    id: 'tuck',
    title: msg('Tuck'),
    text: msg('Lower the L beside the overhang without dropping it, then slide it under.'),
    drawings: ['###.L.####/##LLL.####'],
    queue: 'L',
  },
  {
    id: 'combo',
    title: msg('Combo'),
    text: msg('In a gap four wide, every piece can clear one row. Each clear in a row pays more.'),
    drawings: ['######..../######LLL./######LJJJ/#########J', '.......JJJ/.........J'],
    queue: 'JLJ',
  },
];

const SPINS: CourseLesson[] = [
  {
    id: 'tss',
    title: msg('T-spin single'),
    text: msg('Turn the T right, lower it into the gap, and turn it right again under the roof.'),
    drawings: ['####....../###ttt####/####t####.'],
    queue: 'T',
  },
  {
    id: 'tsd',
    title: msg('T-spin double'),
    text: msg(
      'Point the T away from the roof, lower it, and turn it face down. This pays as much as a quad and a half.',
    ),
    drawings: ['.....#####/###ttt####/####t#####'],
    queue: 'T',
  },
  {
    id: 'roof',
    title: msg('Put a roof on'),
    text: msg('A gap in the shape of a T is not enough: a spin needs a third corner. Lay the L over one.'),
    drawings: ['.......L../.....LLL../###ttt####/####t#####'],
    queue: 'LT',
  },
  {
    id: 'slot',
    title: msg('Make a slot'),
    text: msg('A flat S makes the wall and the roof in one. Hold the T until it is there.'),
    drawings: ['..SS....../#SSttt####/####t#####'],
    queue: 'TS',
  },
  {
    id: 'tst',
    title: msg('T-spin triple'),
    text: msg('Lower the T flat, slide it under the roof, and turn it right. It kicks down two rows.'),
    drawings: ['##......../#........./#t########/#tt#######/#t########'],
    queue: 'T',
  },
  {
    id: 'tst-roof',
    title: msg('Build a triple'),
    text: msg('The roof of a triple stands two rows above the gap. An upright L makes it.'),
    drawings: ['........LL/.........L/########tL/#######tt#/########t#'],
    queue: 'LT',
  },
  {
    id: 'back-to-back',
    title: msg('Back to back'),
    text: msg('Spin first, and the well opens for a quad. With no plain clear between, it pays half as much again.'),
    drawings: [`####....../###ttt####/####t#####/${WELL}`],
    queue: 'IT',
  },
  {
    id: 's-spin',
    title: msg('S-spin'),
    text: msg('Turn the S left, lower it into the gap, and turn it left again.'),
    drawings: ['......####/####SS####/###SS#####'],
    queue: 'S',
  },
  {
    id: 'z-spin',
    title: msg('Z-spin'),
    text: msg('The mirror image: turn the Z right, lower it, and turn it right again.'),
    drawings: ['####....../####ZZ####/#####ZZ###'],
    queue: 'Z',
  },
];

const DIGGING: CourseLesson[] = [
  {
    id: 'dig-holes',
    title: msg('One row at a time'),
    text: msg('Clear the grey rows. Fill each hole so that what sticks out does not cover the next.'),
    drawings: ['#.########/######.###/###.######'],
    aim: 'dig',
    queue: 'JLTIOSZ',
    pieces: 4,
  },
  {
    id: 'dig-uncover',
    title: msg('Take the lid off'),
    text: msg('The hole is covered. Finish the row that covers it first, and build nothing above the hole.'),
    drawings: ['IIIIJJJ.../####.#####/#######.##'],
    aim: 'dig',
    queue: 'TLJSZOI',
    pieces: 4,
  },
  {
    id: 'dig-deep',
    title: msg('Look two holes ahead'),
    text: msg('Pieces that fit no hole go where the next two holes are not.'),
    drawings: ['########.#/##.#######/#####.####/.#########/######.###/###.######'],
    aim: 'dig',
    queue: 'OSLZJTITJOLISZ',
    pieces: 13,
  },
];

const OPENERS: CourseLesson[] = [
  {
    id: 'tki',
    title: msg('TKI'),
    text: msg('A T-spin double from the first bag. Open with it when the I comes early.'),
    drawings: [TKI],
    queue: 'ILOSZJT',
  },
  {
    id: 'tki-hold',
    title: msg('TKI from a harder bag'),
    text: msg('The Z needs the I beneath it, and the T comes last. The hold sorts out both.'),
    drawings: [TKI],
    queue: 'ZILSTOJ',
  },
  {
    id: 'dt-base',
    title: msg('DT Cannon: the first bag'),
    text: msg('Keep the third column open. The T lies on top, ready to carry the roof.'),
    drawings: [DT_FIRST_BAG],
    queue: 'OLJISZT',
  },
  {
    id: 'dt-fire',
    title: msg('DT Cannon: the two spins'),
    text: msg(
      'Turn the T right, lower it at the left wall, and turn left twice. For the double, lower it and turn left once more.',
    ),
    drawings: ['..##....../...#....../##.#######/#..#######/#ttt######/##t#######/##.#######', DT_TRIPLE],
    queue: 'TT',
  },
  {
    id: 'dt',
    title: msg('DT Cannon'),
    text: msg('Two bags, then a T-spin double and a triple back to back: eleven rows of attack.'),
    drawings: [DT_FIRST_BAG, DT_SECOND_BAG, DT_TRIPLE],
    queue: 'OLJISZTJLOIZSTT',
  },
];

const ALL_CLEARS: CourseLesson[] = [
  {
    id: 'all-clear',
    title: msg('A first all clear'),
    text: msg('Empty the well with three pieces. Twelve cells are open, so none may stick out.'),
    drawings: ['IIII....../IIII......'],
    aim: 'all-clear',
    queue: 'JJO',
    pieces: 3,
  },
  {
    id: 'opener-build',
    title: msg('Build the all-clear opener'),
    text: msg('A box of L, O and J on the left, and Z, T and S on the right. Keep the I in the hold.'),
    drawings: [OPENER],
    queue: 'IJOLZTS',
  },
  {
    id: 'opener-finish',
    title: msg('Finish the all-clear opener'),
    text: msg('Four more pieces empty the well. Every queue dealt here can do it.'),
    drawings: [OPENER],
    aim: 'all-clear',
    hold: 'I',
    pieces: 4,
  },
];

export const COURSE: Chapter[] = [
  { title: msg('Basics'), lessons: BASICS },
  { title: msg('Spins'), lessons: SPINS },
  { title: msg('Digging'), lessons: DIGGING },
  { title: msg('Openers'), lessons: OPENERS },
  { title: msg('All clears'), lessons: ALL_CLEARS },
];

export const LESSONS = COURSE.flatMap(({ lessons }) => lessons);
