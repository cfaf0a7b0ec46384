// The programs in a folder, such as a class hands in.
import { readdir, stat } from 'node:fs/promises';
import { extname, join, resolve } from 'node:path';

const ON_WINDOWS = process.platform === 'win32';
const MAIN_FILE = /^(bot|main)(\.\w+)?$/i;
const LITTER = /^(\.|__MACOSX$|__pycache__$|node_modules$)/;
const EXECUTABLE = 0o111;
/** Some file systems mark every file as executable. */
const DOCUMENT = /^\.(txt|md|csv|json|pdf|docx?|xlsx?|zip|png|jpe?g|class|log)$/;

function quoted(path: string): string {
  return ON_WINDOWS ? `"${path}"` : `'${path.replaceAll("'", "'\\''")}'`;
}

const NODE = quoted(process.execPath);
const RUNNERS: Record<string, string | undefined> = {
  '.py': ON_WINDOWS ? 'python' : 'python3',
  '.js': NODE,
  '.mjs': NODE,
  '.cjs': NODE,
  '.ts': `${NODE} --import tsx`,
  '.java': 'java',
  '.jar': 'java -jar',
  '.rb': 'ruby',
  '.sh': 'sh',
};

async function commandFor(path: string, mayEnter = true): Promise<string | undefined> {
  const found = await stat(path).catch(() => undefined);
  if (found?.isDirectory() && mayEnter) {
    const names = (await readdir(path)).filter((name) => !LITTER.test(name)).sort();
    const commands = await Promise.all(names.map((name) => commandFor(join(path, name), false)));
    const programs = commands.filter((command) => command !== undefined);
    return programs.length === 1
      ? programs[0]
      : commands.find((command, index) => command && MAIN_FILE.test(names[index]));
  }
  if (!found?.isFile()) return undefined;
  const extension = extname(path).toLowerCase();
  if (RUNNERS[extension]) return `${RUNNERS[extension]} ${quoted(path)}`;
  const isProgram = ON_WINDOWS
    ? /^\.(exe|bat|cmd)$/.test(extension)
    : found.mode & EXECUTABLE && !DOCUMENT.test(extension);
  return isProgram ? quoted(path) : undefined;
}

/** Each program's name by its command, and the names of what is none. A folder counts if it has one program, or a `bot` or `main`. */
export async function botsIn(folder: string): Promise<{ names: Map<string, string>; others: string[] }> {
  const [names, others] = [new Map<string, string>(), [] as string[]];
  for (const name of (await readdir(folder)).filter((each) => !LITTER.test(each)).sort()) {
    const command = await commandFor(resolve(folder, name));
    if (command) names.set(command, name);
    else others.push(name);
  }
  return { names, others };
}
