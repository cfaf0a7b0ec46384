// How a song builds and releases: which parts play in each section, and the order of the sections.

export interface Section {
  bars: number;
  theme: 'verse' | 'chorus';
  /** `pulse` marks only the beats, and `roll` gathers speed towards the next section. */
  drums: 'pulse' | 'groove' | 'roll';
  /** Whether the bass and the chords follow the groove, or else hold each bar. */
  moving: boolean;
  arpeggio: boolean;
  lead: 'none' | 'single' | 'octaves';
  cymbal: boolean;
}

// biome-ignore format: it is a table
const SECTIONS = {
  intro:  { bars: 4, theme: 'verse',  drums: 'pulse',  moving: false, arpeggio: true,  lead: 'none',    cymbal: false },
  verse:  { bars: 8, theme: 'verse',  drums: 'groove', moving: true,  arpeggio: false, lead: 'single',  cymbal: false },
  rise:   { bars: 4, theme: 'verse',  drums: 'roll',   moving: true,  arpeggio: true,  lead: 'none',    cymbal: false },
  chorus: { bars: 8, theme: 'chorus', drums: 'groove', moving: true,  arpeggio: true,  lead: 'single',  cymbal: true },
  break:  { bars: 4, theme: 'chorus', drums: 'pulse',  moving: false, arpeggio: false, lead: 'single',  cymbal: true },
  return: { bars: 8, theme: 'verse',  drums: 'groove', moving: true,  arpeggio: true,  lead: 'single',  cymbal: false },
  finale: { bars: 8, theme: 'chorus', drums: 'groove', moving: true,  arpeggio: true,  lead: 'octaves', cymbal: true },
  bridge: { bars: 8, theme: 'chorus', drums: 'groove', moving: false, arpeggio: true,  lead: 'none',    cymbal: false },
} satisfies Record<string, Section>;

const FIRST_HALF = ['intro', 'verse', 'rise', 'chorus', 'break', 'return', 'rise', 'finale'] as const;

const FORMS = {
  /** 96 bars, which is over two minutes at any tempo up to 180. */
  full: [...FIRST_HALF, 'break', 'bridge', 'verse', 'return', 'rise', 'chorus', 'finale'],
  countdown: ['intro', 'rise'],
  celebration: ['finale', 'return', 'break', 'verse', 'rise', 'chorus', 'bridge'],
} as const;

export type FormName = keyof typeof FORMS;

export function barsIn(form: FormName): number {
  return FORMS[form].reduce((bars, name) => bars + SECTIONS[name].bars, 0);
}

/** The section that a bar of the song is in, and which bar of the section it is. The song repeats. */
export function sectionAt(form: FormName, barOfSong: number): { section: Section; bar: number } {
  let bar = barOfSong % barsIn(form);
  let index = 0;
  while (bar >= SECTIONS[FORMS[form][index]].bars) bar -= SECTIONS[FORMS[form][index++]].bars;
  return { section: SECTIONS[FORMS[form][index]], bar };
}
