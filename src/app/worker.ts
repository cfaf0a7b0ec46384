import { expose } from 'comlink';
import { jobs } from '../runs/jobs.ts';

expose(jobs);
