/** Wells that are set up for one move: the rows, top first, and the pieces to make it with. */
export const DRILLS = [
  { title: 'T-spin double', queue: 'T', rows: 'JJJJ....../LLL...SSZZ/LOOI.SSIZZ' },
  { title: 'T-spin triple', queue: 'T', rows: 'JJ......../J........./J.LLLSSOOI/I..LSSZOOI/I.JJJZZTTI' },
  { title: 'All clear', queue: 'JJO', rows: 'IIII....../IIII......' },
];
