// Bots written in the shell's language.
export const READY = `read line; echo '{"type":"ready"}'`;
export const always = (act) => `${READY}; while read line; do echo '${JSON.stringify({ type: 'act', ...act })}'; done`;

/** The command line's words for these bots. */
export const bots = (...commands) => commands.flatMap((command) => ['--bot', command]);
