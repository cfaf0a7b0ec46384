export { advise as default } from '../runs/advise.ts';
