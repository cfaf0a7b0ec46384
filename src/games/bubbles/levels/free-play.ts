import { msg } from '../../../core/message.ts';
import { freeLevel } from './built-in.ts';

export const FREE_PLAY = [
  freeLevel('heart', msg('Heart'), [
    '. . r r . . . r r . .',
    ' . r r r r r r r r . ',
    '. r o o r r r o o r .',
    ' . r o g o o g o r . ',
    '. . r o g b g o r . .',
    ' . . r o g g o r . . ',
    '. . . r o o o r . . .',
    ' . . . r r r r . . . ',
    '. . . . . r . . . . .',
  ]),
  freeLevel('broken-heart', msg('Broken_Heart'), [
    '. . r r . . . b b . .',
    ' . r r r r . b b b . ',
    '. r o o r . b g g b .',
    ' . r o o . b g g b . ',
    '. . r o o . b g b . .',
    ' . . r o o . b b . . ',
    '. . . r r . b b . . .',
    ' . . . r . b b . . . ',
    '. . . . . b . . . . .',
  ]),
  freeLevel('test', msg('test'), [
    'b b g g o o r r b b g',
    ' b g @ o o ~ r b # g ',
    'o o r r b b g g o o r',
    ' o r # b b * g o @ r ',
    'g g b b r r o o g g .',
    ' ~ b @ . * . # . o ~ ',
  ]),
];
