// What the command line needs of the server, as one module that it can load when it is wanted.
export { endAllSessions, newHostLink, serverAddress } from './services/host-sessions.ts';
export { checkRoomForLadder, listLadders, publishLadder, removeLadder } from './services/ladders.ts';
export { deleteEntry, importEntries, removePlayer, renamePlayer, setBanned } from './services/moderation.ts';
export { backupLines, isInUse, restoreLines } from './storage/backup.ts';
export { emptyTally } from './storage/backup-tables.ts';
export { leaderboardIn } from './storage/boards.ts';
export { findPlayer } from './storage/players.ts';
export { openDatabase } from './storage/storage.ts';
