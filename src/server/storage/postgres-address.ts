// A postgres:// address, read as psql reads it. No message quotes the address, since it may hold a password.
import type { ConnectionOptions as TlsOptions } from 'node:tls';
import type { ClientConfig } from 'pg';
import { parse, toClientConfig } from 'pg-connection-string';
import { RecadeError } from '../../core/errors.ts';

export interface PostgresAddress {
  /** Made of the user, host, port and database alone. */
  place: string;
  /** The ways to connect that `sslmode` allows, in the order in which to try them. */
  configs: ClientConfig[];
}

const SCHEME = /^postgres(?:ql)?:\/\//;
/** The start of a query that may have an `@` of its own. Any other `?` before an `@` is part of the password. */
const QUERY_WITH_TEXT = /\?(?:[^@]*&)?(?:user|password|sslpassword|dbname|host|application_name|options|ssl\w+)=/;
const FORM = 'postgres://USER:PASSWORD@HOST:PORT/DATABASE?OPTION=VALUE';

function refuse(cause: string): never {
  throw new RecadeError('bad-argument', `The database's address ${cause}`);
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The URL standard would end a password at `#` or `?`, and so the user and password are taken off first. */
function splitCredentials(address: string): { user: string; password: string; rest: string } {
  const query = address.search(QUERY_WITH_TEXT);
  const end = address.lastIndexOf('@', query < 0 ? address.length : query);
  const credentials = address.slice(0, Math.max(0, end));
  if (credentials.includes('/'))
    refuse('has a / before an @. Write a / in a password as %2F, and a database with an @ as ?dbname=NAME.');
  const [user, ...password] = credentials.split(':');
  return { user: decoded(user), password: decoded(password.join(':')), rest: address.slice(end + 1) };
}

/** The driver's own reading of `sslmode` checks certificates where psql does not. */
function tlsChoices(mode: string | undefined, given: ClientConfig['ssl']): ClientConfig['ssl'][] {
  const files: TlsOptions = typeof given === 'object' ? given : {};
  const anyHost = { ...files, checkServerIdentity: (): undefined => undefined };
  const unchecked = { ...files, rejectUnauthorized: false };
  const encrypted = files.ca ? anyHost : unchecked;
  switch (mode) {
    case undefined:
      return given === undefined ? [false, encrypted] : [given];
    case 'disable':
      return [false];
    case 'allow':
      return [false, encrypted];
    case 'prefer':
      return [encrypted, false];
    case 'require':
      return [encrypted];
    case 'no-verify':
      return [unchecked];
    case 'verify-ca':
      return [files.ca ? anyHost : files];
    case 'verify-full':
      return [files];
    default:
      return refuse('has an unknown sslmode. Write disable, allow, prefer, require, verify-ca or verify-full.');
  }
}

function parseLocation(location: string, query: URLSearchParams): ClientConfig {
  try {
    // The parser reads the certificates' files.
    return toClientConfig(parse(`postgres://${location}?${query}`));
  } catch (error) {
    const { path, code } = error as NodeJS.ErrnoException;
    return refuse(path ? `names the file ${path}, which cannot be read (${code}).` : `must have the form ${FORM}.`);
  }
}

function placeOf({ user, host = '', port, database = '' }: ClientConfig): string {
  const server = host.includes(':') ? `[${host}]` : host.replaceAll('/', '%2F');
  return `postgres://${user ? `${user}@` : ''}${server}${port ? `:${port}` : ''}/${database}`;
}

export function readAddress(address: string, env = process.env): PostgresAddress {
  if (!SCHEME.test(address)) refuse('must start with postgres://. For SQLite, use --data.');
  const { user, password, rest } = splitCredentials(address.trimEnd().replace(SCHEME, ''));
  const [location, ...options] = rest.split('?');
  const query = new URLSearchParams(options.join('?'));
  const usesSystemRoots = query.get('sslrootcert') === 'system';
  const fromEnv = query.has('ssl') ? undefined : env.PGSSLMODE || undefined;
  const mode = usesSystemRoots ? 'verify-full' : (query.get('sslmode') ?? fromEnv);
  query.delete('sslmode');
  if (usesSystemRoots) query.delete('sslrootcert');

  const given = parseLocation(location, query);
  const config = {
    ...given,
    user: given.user || user,
    password: given.password || password,
    database: query.get('dbname') ?? given.database,
    // The parser drops the driver's own `ssl=no-verify`.
    ssl: query.get('ssl') === 'no-verify' ? { rejectUnauthorized: false } : given.ssl,
  };
  const place = placeOf(config);
  // After a mistyped `?` or `&`, the password would be part of a name that messages show.
  if (/password=/i.test(place)) refuse(`must have the form ${FORM}&OPTION=VALUE.`);
  return { place, configs: tlsChoices(mode, config.ssl).map((ssl) => ({ ...config, ssl })) };
}
