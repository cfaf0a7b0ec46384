import { expect, test } from 'vitest';
import { parseConfig } from '../rules/config.ts';
import { SIGHT } from '../rules/view.ts';
import { World } from '../rules/world.ts';
import { Camera } from './camera.ts';

const world = new World(parseConfig({ world: { hillHeight: 0 } }), 'flat');

function walk(camera, perSecond) {
  let corner = camera.follow({ x: 0, y: 0 }, 0, world, 0);
  for (let frame = 1; frame <= 3 * perSecond; frame++) {
    corner = camera.follow({ x: (300 * frame) / perSecond, y: 0 }, 1, world, 1000 / perSecond);
  }
  return corner.x + camera.width / 2 - 900;
}

test('it looks ahead of a walker, equally at any frame rate', () => {
  const leads = [30, 60, 240].map((perSecond) => walk(new Camera(1280, 720), perSecond));
  expect(Math.min(...leads)).toBeGreaterThan(80);
  expect(Math.max(...leads) - Math.min(...leads)).toBeLessThan(6);
});

test('it shows 1280 by 720, and on the widest screen no more than the view holds', () => {
  expect(new Camera(1920, 1080)).toMatchObject({ width: 1280, height: 720 });
  const wide = new Camera(5120, 1440);
  expect(wide.width / 2 + walk(wide, 60)).toBeLessThan(SIGHT * 30);
});
