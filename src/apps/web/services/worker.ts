import { expose } from 'comlink';
import { coachService } from '../../common/coach-service.ts';
import { listWork } from './list-work.ts';
import { printWork } from './print-work.ts';
import { solverWork } from './solver-work.ts';

const work = { ...coachService, ...solverWork, ...listWork, ...printWork };

export type Work = typeof work;

expose(work);
