import { expect, test } from 'vitest';
import { Gesture } from './gestures.ts';

test.each([
  ['a tap turns', '3,2,60', 'cw'],
  ['a long press does nothing', '1,1,900', ''],
  ['a drag moves a column a step, and back', '30,0,50 52,3,100 20,3,300', 'right right left'],
  ['a slow drag down lowers', '0,26,200 0,52,400 0,53,500', 'down down'],
  ['a flick down drops, without slipping sideways', '15,22,16 32,60,32', 'down down drop'],
  ['a drag and then a flick moves and drops', '-50,0,200 -50,2,600 -52,20,616 -53,45,632', 'left left down drop'],
  ['a quick drag down that stops does not drop', '0,60,30 0,61,300', 'down down'],
  ['a flick up holds', '0,-20,16 4,-60,32', 'hold'],
])('%s', (_, path, expected) => {
  const touches = path.split(' ').map((point) => {
    const [x, y, time] = point.split(',').map(Number);
    return { x, y, time };
  });
  const gesture = new Gesture({ x: 0, y: 0, time: 0 }, 25, 'cw');
  expect([...touches.flatMap((touch) => gesture.move(touch)), ...gesture.end(touches.at(-1))].join(' ')).toBe(expected);
});
