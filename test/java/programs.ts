import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const JARS = '/usr/share/java';
const found = (paths) => paths.find(existsSync);

export const JAVAC = {
  name: 'Java',
  path: found((process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'javac'))),
  debian: 'default-jdk-headless',
};

export const JUNIT = { name: 'JUnit', path: found([join(JARS, 'junit-platform-console.jar')]), debian: 'junit5' };

export const JUNIT_CLASSES =
  `apiguardian-api junit-jupiter-api junit-jupiter-engine junit-platform-commons junit-platform-console
  junit-platform-engine junit-platform-launcher junit-platform-reporting opentest4j opentest4j-reporting-events
  opentest4j-reporting-schema picocli`
    .split(/\s+/)
    .map((name) => join(JARS, `${name}.jar`));
