import { expect, test } from 'vitest';
import { readAddress } from './postgres-address.ts';

test.each([
  ['ann@school.org:SECRET@host/db', 'ann@school.org', 'SECRET', 'postgres://ann@school.org@host/db'],
  ['ann:SE#CR?ET@host:5433/db', 'ann', 'SE#CR?ET', 'postgres://ann@host:5433/db'],
  ['ann:12#SECRET@host/db', 'ann', '12#SECRET', 'postgres://ann@host/db'],
  ['ann:SE@C:R ET%2F@[::1]/db', 'ann', 'SE@C:R ET/', 'postgres://ann@[::1]/db'],
  ['ann:100%SECRET@host/db', 'ann', '100%SECRET', 'postgres://ann@host/db'],
  ['host/db?user=a@b&password=SE#C@RET', 'a@b', 'SE#C@RET', 'postgres://a@b@host/db'],
  ['ann@host/db?pass%77ord=SECRET&sslpassword=SECRET', 'ann', 'SECRET', 'postgres://ann@host/db'],
  ['ann:SECRET@/db?host=/run/postgresql', 'ann', 'SECRET', 'postgres://ann@%2Frun%2Fpostgresql/db'],
  ['ann:SECRET@host?dbname=a@b', 'ann', 'SECRET', 'postgres://ann@host/a@b'],
])('%s gives its password to the driver alone', (address, user, password, place) => {
  const read = readAddress(`postgres://${address}`, {});
  expect([read.place, read.configs[0]]).toMatchObject([place, { user, password }]);
});

test.each([
  ['postgres://ann:SECRET/X@host/db', /%2F/],
  ['postgres://ann:12/SECRET@host/db', /%2F/],
  ['postgres://ann:SECRET/db', /must have the form/],
  ['postgres://ann@host/db&password=SECRET', /must have the form/],
  ['postgres://ann:SECRET@host/db?sslmode=yes', /verify-full/],
  ['postgres://ann:SECRET@host/db?sslrootcert=/no/such.pem', /such\.pem/],
  ['host=localhost password=SECRET', /must start with postgres/],
])('%s is told what to write', (address, remedy) => {
  expect(() => readAddress(address, {})).toThrow(remedy);
  expect(() => readAddress(address, {})).not.toThrow(/SECRET/);
});

test("the driver's own spellings, and PGSSLMODE, choose TLS too", () => {
  const choices = (query, env = {}) => readAddress(`postgres://host/db?${query}`, env).configs.map(({ ssl }) => ssl);
  const unchecked = [{ rejectUnauthorized: false }];
  expect([choices('ssl=true'), choices('sslrootcert=system')]).toEqual([[true], [{}]]);
  expect([choices('sslmode=no-verify'), choices('ssl=no-verify')]).toEqual([unchecked, unchecked]);
  expect(choices('', { PGSSLMODE: 'require' })).toEqual(unchecked);
});
