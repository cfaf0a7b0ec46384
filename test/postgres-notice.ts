import { postgresFolder } from './postgres.ts';

const MISSING = 'PostgreSQL is not installed (on Debian: sudo apt-get install postgresql).';

/** Says before and after the tests that a part of them cannot run. In CI that is a failure. */
export default function setUp() {
  if (postgresFolder) return undefined;
  if (process.env.RECADE_REQUIRE_POSTGRES) throw new Error(MISSING);
  const shout = () =>
    console.warn(`\n${'!'.repeat(80)}\n${MISSING}\nTHE POSTGRESQL TESTS ARE NOT RUN.\n${'!'.repeat(80)}\n`);
  shout();
  return shout;
}
