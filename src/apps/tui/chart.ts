import { clamp } from '../../engine/numbers.ts';
import { paint, type Style } from './style.ts';

const EIGHTHS = ' ▁▂▃▄▅▆▇█';
export const AXIS_WIDTH = 6;

export interface Column {
  /** From 0 to 1. */
  value: number;
  style: Style;
}

/** Columns over an axis from 0 to 100, each `step` characters from the last. Even 0 shows as a sliver. */
export function columnChart(columns: Column[], height: number, step: number): string[] {
  return Array.from({ length: height }, (_, row) => {
    const below = height - 1 - row;
    const axis = row === 0 ? '100 ┤' : below === 0 ? '  0 ┤' : '    │';
    const bars = columns.map(({ value, style }) => {
      const eighths = clamp(Math.max(1, Math.round(value * height * 8)) - below * 8, 0, 8);
      return paint(
        EIGHTHS.charAt(eighths)
          .repeat(Math.max(1, step - 1))
          .padEnd(step),
        style,
      );
    });
    return paint(axis.padEnd(AXIS_WIDTH), 'dim') + bars.join('');
  });
}
