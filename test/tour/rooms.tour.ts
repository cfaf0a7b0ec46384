import { button, gameReady, link, PHONE, test } from '../browser/fixtures.ts';
import { fillSeats, giveName, newDevice, openRoom, phaseOf, player } from '../browser/rooms.ts';
import { serve } from '../serve.ts';

const ROUNDS = [
  { kind: 'race', game: 'dash', mode: 'random', seconds: 12 },
  { kind: 'race', game: 'pepse', mode: 'harvest', seconds: 10, retries: false },
  { kind: 'duels', game: 'bubbles' },
  { kind: 'battle', game: 'blocks' },
];
const DESKTOP = { viewport: { width: 1280, height: 720 } };

test('A room, on the big screen, a laptop and a phone', async ({ browser }) => {
  const server = await serve(['--public-url', 'http://192.168.1.20:4600/']);
  const [screen, desktop, phone] = await Promise.all(
    [DESKTOP, DESKTOP, PHONE].map((options) => newDevice(browser, server.url, [], options)),
  );
  const pages = { screen, desktop, phone };
  async function snap(name, sizes = Object.keys(pages)) {
    const shoot = (size) => pages[size].screenshot({ path: `tour/room-${name}-${size}.png`, animations: 'disabled' });
    await Promise.all(sizes.map(shoot));
  }
  const everyone = (step) => Promise.all(Object.values(pages).map(step));

  await Promise.all([desktop, phone].map((page) => page.goto('#/room').then(() => button(page, 'Join').waitFor())));
  await snap('entrance', ['desktop', 'phone']);
  const code = await openRoom(desktop, ROUNDS);
  await desktop.goto(`#/room/${code}`);
  await giveName(desktop, 'Ada');
  await phone.goto(`#/room/${code}`);
  await button(phone, 'Join').waitFor();
  await snap('name', ['phone']);
  await giveName(phone, 'Grace');
  await screen.goto(`#/room/${code}/screen`);
  const stopBots = fillSeats(`${server.url}#/room/${code}`, '--players', '6', '--level', '4');
  await desktop.getByRole('combobox', { name: 'Add a bot' }).selectOption('6');
  await everyone((page) => player(page, 'Bolt 6').waitFor());
  await button(phone, 'Love it').tap();
  await snap('lobby');
  await button(desktop, 'Room menu').click();
  await snap('menu', ['desktop']);
  await button(desktop, 'Back to the room').click();
  await button(desktop, 'Start').click();

  for (const { game, kind } of ROUNDS) {
    await everyone((page) => phaseOf(page, 'briefing').locator('.picture').waitFor());
    await snap(`${game}-briefing`);
    await Promise.all([desktop, phone].map((page) => button(page, 'Ready').click()));
    await everyone(gameReady);
    await screen.waitForTimeout(kind === 'race' ? 8000 : 18_000);
    await snap(`${game}-play`);
    if (kind !== 'race') {
      for (let press = 0; press < 80 && !(await desktop.locator('.live-banner').isVisible()); press++) {
        await Promise.all([desktop, phone].map((page) => page.keyboard.press('Space')));
        await screen.waitForTimeout(250);
      }
      await snap(`${game}-out`);
      await button(desktop, 'Room menu').click();
      await button(desktop, 'Skip this round').click();
      await snap(`${game}-skip`);
      await button(desktop, 'Skip').click();
      continue;
    }
    await everyone((page) => phaseOf(page, 'results').locator('.standings-gain').first().waitFor());
    await snap(`${game}-results`);
    await Promise.all([desktop, phone].map((page) => button(page, 'Ready').click()));
  }
  await everyone((page) => phaseOf(page, 'podium').waitFor());
  await snap('podium');
  await Promise.all([desktop, phone].map((page) => link(page, 'Results and replays').click()));
  await Promise.all([desktop, phone].map((page) => button(page, 'Export CSV').waitFor()));
  await snap('results', ['desktop', 'phone']);
  await stopBots();
  await server.stop();
});
