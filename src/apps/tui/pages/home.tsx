import { useMemo } from 'react';
import { clamp } from '../../../engine/numbers.ts';
import { count } from '../../../engine/text.ts';
import { DAILY_GAMES, type GameName, kindOf } from '../../../games/index.ts';
import { dailyRecord, type GameStats, statsOf } from '../../../records/stats.ts';
import { dailyState, dayInWords } from '../days.ts';
import { stepDown, stepRight } from '../keys.ts';
import { type Lobby, type Place, useCursor } from '../lobby.ts';
import { Page, type Room } from '../page.tsx';
import { screenFor } from '../screens/index.ts';
import { centred, centredBlock, padded, paint, sideBySide, windowStart } from '../style.ts';
import { useKeys } from '../surroundings.ts';

const LOGO = ['╻ ╻ ╻ ╻ ┏┓╻ ┏━╸ ╻ ╻ ┏┓  ┏━┓ ╻ ╻', '┣━┫ ┃ ┃ ┃┗┫ ┃   ┣━┫ ┣┻┓ ┃ ┃ ┏╋┛', '╹ ╹ ┗━┛ ╹ ╹ ┗━╸ ╹ ╹ ┗━┛ ┗━┛ ╹ ╹'];

/** The least that holds a title and an emblem. Tiles that do not fit scroll into sight with the cursor. */
const TILE_WIDTH = 19;

const MENU: { key: string; place: Place; label: string; about: string }[] = [
  { key: 'r', place: 'resume', label: 'Resume', about: 'nothing is unfinished' },
  { key: 'n', place: 'new', label: 'New game', about: 'any game, at any level' },
  { key: 'p', place: 'past', label: 'Past days', about: 'dailies that you missed' },
  { key: 's', place: 'stats', label: 'Statistics', about: 'wins, streaks and skill' },
  { key: '?', place: 'help', label: 'How to play', about: 'the rules and the keys' },
];

function logo(): string[] {
  const inks = DAILY_GAMES.map((name) => screenFor(name).ink);
  return LOGO.map((row) => row.replace(/.{1,8}/g, (pair, at: number) => paint(pair, inks[at / 8], 'bold')));
}

function tile(name: GameName, state: string, { streak, bestStreak }: GameStats, chosen: boolean, inner: number) {
  const { ink, emblem } = screenFor(name);
  const [topLeft, topRight, bottomLeft, bottomRight, across, down = ''] = chosen ? '┏┓┗┛━┃' : '╭╮╰╯─│';
  const title = paint(
    ` ${DAILY_GAMES.indexOf(name) + 1} ${kindOf(name).wording.title} `,
    ink,
    'bold',
    chosen && 'inverse',
  );
  const run = streak > 0 ? `${streak}-day streak` : bestStreak > 0 ? `Best streak ${bestStreak}` : 'No streak yet';
  const face = [title, '', emblem, '', state, paint(run, streak > 0 ? 'bold' : 'dim')];
  const edge = ''.padEnd(inner, across);
  return [
    paint(`${topLeft}${edge}${topRight}`, ink),
    ...face.map((row) => paint(down, ink) + centred(row, inner) + paint(down, ink)),
    paint(`${bottomLeft}${edge}${bottomRight}`, ink),
  ];
}

export function Home({ lobby }: { lobby: Lobby }) {
  const { history, today } = lobby;
  const [[row, column], setCursor] = useCursor(lobby, 'home');
  const stats = useMemo(() => statsOf(history, today), [history, today]);
  const dailies = DAILY_GAMES.map((name) => dailyRecord(history, name, today));
  const done = dailies.filter((record) => record && record.status !== 'playing').length;

  useKeys((key) => {
    const entered = key.name === 'enter';
    const index = entered && row === 0 ? column : Number(key.name) - 1;
    const game = DAILY_GAMES[index];
    const item = entered ? MENU[row - 1] : MENU.find((each) => each.key === key.name);
    if (key.pasted) return;
    if (game) {
      setCursor([0, index]);
      lobby.openDaily(game, today);
    } else if (item) lobby.go(item.place);
    else if (key.name === 'q') lobby.quit();
    else if (stepRight(key)) setCursor([0, clamp(column + stepRight(key), 0, DAILY_GAMES.length - 1)]);
    else setCursor([clamp(row + stepDown(key), 0, MENU.length), column]);
  });

  function body({ width, height }: Room): string[] {
    const across = Math.min(DAILY_GAMES.length, Math.floor(width / TILE_WIDTH));
    const first = windowStart(column, DAILY_GAMES.length, across);
    const inner = Math.floor(width / across) - 2;
    const tiles = DAILY_GAMES.map((name, at) =>
      tile(name, dailyState(dailies[at]), stats.games[name], row === 0 && column === at, inner),
    ).slice(first, first + across);
    const open = history.unfinished.length;
    const menu = MENU.map(({ key, place, label, about }, at) => {
      const chosen = row === at + 1;
      const said = place === 'resume' && open > 0 ? count(open, 'unfinished game') : paint(about, 'dim');
      return `${chosen ? '▸' : ' '} ${paint(key, 'purple', 'bold')} ${padded(paint(` ${label} `, chosen && 'inverse'), 15)}${said}`;
    });
    const cheer =
      done === DAILY_GAMES.length
        ? 'All done for today. See you tomorrow!'
        : `Today's puzzles: ${done} of ${DAILY_GAMES.length} done`;
    return [
      ...(height >= 19 ? [...centredBlock(logo(), width), ''] : []),
      ...(height >= 15 ? [centred(cheer, width)] : []),
      ...centredBlock(sideBySide(tiles, ''), width),
      ...(height >= 14 ? [''] : []),
      ...centredBlock(menu, width),
    ];
  }

  return (
    <Page
      title="Today"
      detail={dayInWords(today)}
      body={body}
      keys={[
        [
          [`1-${DAILY_GAMES.length}`, "Today's puzzles"],
          ['←↑↓→', 'Choose'],
          ['Enter', 'Open'],
          ['q', 'Quit'],
        ],
      ]}
    />
  );
}
