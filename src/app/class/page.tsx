import type { JSX } from 'preact';
import { classCodeIn } from '../../classes/code.ts';
import { Spinner } from '../../ui/states.tsx';
import { t } from '../../ui/text.ts';
import { pupilProfile } from '../device/profile.ts';
import { currentToken } from '../players/players.ts';
import { callServer, findServer, Refused, serverState } from '../server.ts';
import { ClassEntrance } from './entrance.tsx';
import { JoinClass } from './join.tsx';
import { PupilPage } from './pupil.tsx';
import { setWorkPage } from './set-work.tsx';
import { signIn } from './signing.ts';
import { TABS, TeacherPage } from './teacher.tsx';

async function teaches(code: string): Promise<boolean> {
  const token = currentToken();
  if (!token) return false;
  try {
    return (await callServer('GET /classes', { token })).classes.some((each) => each.code === code);
  } catch (error) {
    if (error instanceof Refused) return false;
    throw error;
  }
}

/** What is under `#/class`, for a pupil, a teacher or a newcomer. Undefined if there is no such page. */
export async function classPage(
  [typed, tab = '']: (string | undefined)[],
  params: URLSearchParams,
): Promise<JSX.Element | undefined> {
  const [code, key] = [classCodeIn(typed ?? ''), params.get('move')];
  if (pupilProfile)
    return (
      <PupilPage
        code={pupilProfile.class}
        isOther={key !== null || (code ?? pupilProfile.class) !== pupilProfile.class}
      />
    );
  if (!(await findServer()) && serverState.value === 'none')
    throw new Error(t('This arcade has no server, and so no classes.'));
  if (typed === undefined) return <ClassEntrance />;
  if (!code) throw new Error(t("A class's code is a digit and seven letters."));
  if (key) return signIn(code, { key }).then(() => <Spinner label={t('Loading')} />);
  if (!(await teaches(code))) return <JoinClass code={code} hasLeft={params.has('left')} />;
  if (tab === 'set') return setWorkPage(code);
  return Object.hasOwn(TABS, tab) ? (
    <TeacherPage code={code} tab={tab} assignment={params.get('assignment') ?? ''} />
  ) : undefined;
}
