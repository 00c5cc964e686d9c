const PATHS = {
  back: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M5 13l5 5 9-11',
  help: 'M12 2.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19M9.3 9.5a2.8 2.8 0 114 2.5c-.9.5-1.3 1-1.3 2M12 17.2v.1',
  hint: 'M9.5 21h5M9 17.5h6c0-3 3.5-4 3.5-8.5a6.5 6.5 0 00-13 0C5.5 13.5 9 14.5 9 17.5',
  advice: 'M6 4h12a3 3 0 013 3v7a3 3 0 01-3 3h-6l-5 4v-4H6a3 3 0 01-3-3V7a3 3 0 013-3M8 9h8M8 12.5h5',
  undo: 'M8 5L4 9l4 4M4 9h10a5.5 5.5 0 010 11h-3',
  redo: 'M16 5l4 4-4 4M20 9H10a5.5 5.5 0 000 11h3',
  flag: 'M5 21V4M5 4h13l-3 4.5 3 4.5H5',
  erase: 'M9 5h11v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  chart: 'M5 20v-7M12 20V5M19 20V10',
  calendar: 'M4 6h16v14H4zM4 11h16M8 3v4M16 3v4',
  search: 'M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13M15.5 15.5L21 21',
  gift: 'M4 9h16v4H4zM6 13v8h12v-8M12 9v12M12 9C6 9 7 2 10 4c1.5 1 2 5 2 5s.5-4 2-5c3-2 4 5-2 5',
  list: 'M9 6h11M9 12h11M9 18h11M4.5 6v.1M4.5 12v.1M4.5 18v.1',
  print: 'M7 9V3h10v6M7 17H4V9h16v8h-3M7 14h10v7H7z',
  download: 'M12 3v12M8 11l4 4 4-4M5 20h14',
  streak: 'M13 2.5L5 13.5h6l-1 8 9-11.5h-6.5z',
  repeat: 'M8 8h12v12H8zM16 4H4v12',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
