import { msg } from '../../../core/message.ts';

/** Links to these wells in Ultra keep their titles. Each is set up for one move: the rows, top first, and the pieces to make it with. */
export const DRILLS = [
  { title: msg('T-spin double'), queue: 'T', rows: 'JJJJ....../LLL...SSZZ/LOOI.SSIZZ' },
  { title: msg('T-spin triple'), queue: 'T', rows: 'JJ......../J........./J.LLLSSOOI/I..LSSZOOI/I.JJJZZTTI' },
  { title: msg('All clear'), queue: 'JJO', rows: 'IIII....../IIII......' },
];
