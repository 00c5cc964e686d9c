import { useState } from 'react';

export interface Asked<Answer> {
  answer?: Answer;
  error?: string;
  busy?: boolean;
}

/** The answer to the latest question put to `ask`. Asking nothing clears it. */
export function useAnswer<Answer>(): [Asked<Answer>, (question?: Promise<Answer>) => void] {
  const [asked, setAsked] = useState<Asked<Answer>>({});
  const [ask] = useState(() => {
    let latest: Promise<Answer> | undefined;
    return (question?: Promise<Answer>) => {
      latest = question;
      setAsked({ busy: question !== undefined });
      question?.then(
        (answer) => latest === question && setAsked({ answer }),
        (error: Error) => latest === question && setAsked({ error: error.message }),
      );
    };
  });
  return [asked, ask];
}
