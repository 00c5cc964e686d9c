/**
 * Puts questions to a thread that starts with the first of them, and again after it has died. `start` gives the thread's
 * service, and calls `onDeath` to fail the questions that are still open.
 */
export function lazyThread<Service>(start: (onDeath: (error: Error) => void) => Service) {
  let running: { service: Service; died: Promise<never> } | undefined;

  function launch() {
    let fail: (error: Error) => void;
    const died = new Promise<never>((_, reject) => {
      fail = reject;
    });
    const service = start((error) => {
      running = undefined;
      fail(error);
    });
    return { service, died };
  }

  return <Answer>(question: (service: Service) => Promise<Answer>): Promise<Answer> => {
    running ??= launch();
    return Promise.race([question(running.service), running.died]);
  };
}
