import { useMemo } from 'react';
import { type GameName, kindOf } from '../../../games/index.ts';
import { statsOf } from '../../../records/stats.ts';
import { spreadRows, streakInWords, totalsInWords } from '../../common/stats-text.ts';
import { wrap } from '../../common/wrap.ts';
import { columnChart } from '../chart.ts';
import type { Lobby } from '../lobby.ts';
import { screenFor } from '../screens/index.ts';
import { paint, rule } from '../style.ts';
import { GameTabs } from './game-tabs.tsx';

export function Statistics({ lobby: { history, today, go } }: { lobby: Lobby }) {
  const { games } = useMemo(() => statsOf(history, today), [history, today]);

  function rowsFor(name: GameName, width: number): string[] {
    const stats = games[name];
    const { ink } = screenFor(name);
    const skill = stats.skill.map((game) => ({ value: game.skill / 100, style: ink }));
    return [
      ...wrap(totalsInWords(stats), width),
      paint(streakInWords(stats), 'bold'),
      '',
      rule(kindOf(name).wording.tally.label, width),
      ...spreadRows(stats, width - 30).map((row) =>
        row.replace(/(?<=^.{6})█*/, (bar) => paint('│ ', 'dim') + paint('■'.repeat(bar.length), ink)),
      ),
      '',
      rule(skill.length > 1 ? `Skill in the last ${skill.length} games` : 'Skill', width),
      ...(skill.length > 0
        ? columnChart(skill, 5, 2)
        : ['Finish a game without Advice or Undo to see your skill here.']),
    ];
  }

  return <GameTabs title="Statistics" rowsFor={rowsFor} onBack={() => go('home')} />;
}
