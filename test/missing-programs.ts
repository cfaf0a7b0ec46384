import { FIREFOX, WEBKIT, XVFB } from './engines/programs.ts';
import { SHELLS } from './engines/shells.ts';
import { JAVAC, JUNIT } from './java/programs.ts';
import { postgresFolder } from './postgres.ts';
import { PYTHON } from './python.ts';
import { REDIS } from './redis.ts';
import { NGINX } from './rooms/proxies.ts';

const PROGRAMS = [
  { name: 'PostgreSQL', path: postgresFolder, debian: 'postgresql' },
  REDIS,
  NGINX,
  ...SHELLS,
  FIREFOX,
  WEBKIT,
  XVFB,
  JAVAC,
  JUNIT,
  PYTHON,
];

/** Says before and after the tests that a part of them cannot run. In CI that is a failure. */
export default function setUp() {
  const lines = PROGRAMS.filter(({ path }) => !path).map(
    ({ name, debian, remedy = `on Debian 12: sudo apt-get install ${debian}` }) =>
      `THE ${name.toUpperCase()} TESTS ARE NOT RUN: it is not installed (${remedy}).`,
  );
  if (lines.length === 0) return undefined;
  if (process.env.RECADE_SKIP_NOTHING) throw new Error(lines.join('\n'));
  const shout = () => console.warn(['', '!'.repeat(80), ...lines, '!'.repeat(80), ''].join('\n'));
  shout();
  return shout;
}
