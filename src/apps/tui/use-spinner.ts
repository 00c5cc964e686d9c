import { useEffect, useState } from 'react';

const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';

/** A character that turns while `active`. */
export function useSpinner(active = false): string {
  const [tick, setTick] = useState(0);
  useEffect(() => {
    if (!active) return;
    const timer = setInterval(() => setTick((earlier) => earlier + 1), 100);
    return () => clearInterval(timer);
  }, [active]);
  return FRAMES.charAt(tick % FRAMES.length);
}
