import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

const NEEDED = ['gymnasium', 'pytest', 'pip', 'setuptools'];
const HAS_ALL = `import importlib.util as u, sys; sys.exit(not all(map(u.find_spec, ${JSON.stringify(NEEDED)})))`;

export const PYTHON = {
  name: 'Python Gymnasium',
  path: [resolve('.python/bin/python'), 'python3'].find((python) => spawnSync(python, ['-c', HAS_ALL]).status === 0),
  remedy: `pip install ${NEEDED.join(' ')}`,
};
