import type { MessagePort, Worker } from 'node:worker_threads';
import type { Endpoint } from 'comlink';

/** One end of a thread, as the event target that Comlink expects. */
export function endpointOf(port: Worker | MessagePort): Endpoint {
  const events = new EventTarget();
  port.on('message', (data: unknown) => events.dispatchEvent(new MessageEvent('message', { data })));
  return {
    postMessage: (message: unknown) => port.postMessage(message),
    addEventListener: (type, listener) => events.addEventListener(type, listener),
    removeEventListener: (type, listener) => events.removeEventListener(type, listener),
  };
}
