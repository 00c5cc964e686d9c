import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import { coachService } from '../common/coach-service.ts';
import { endpointOf } from './endpoint.ts';

if (parentPort) expose(coachService, endpointOf(parentPort));
