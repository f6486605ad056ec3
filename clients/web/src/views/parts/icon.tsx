const PATHS = {
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  earlier: "M18 5l-7 7 7 7M6 5v14",
  later: "M6 5l7 7-7 7M18 5v14",
  home: "M3 10l9-6 9 6zM6 10v10M12 10v10M18 10v10M3 20h18",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  rules: "M12 7c-2-2-6-2-9-2v13c3 0 7 0 9 2 2-2 6-2 9-2V5c-3 0-7 0-9 2v13",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 010 10H9",
  hint: "M9.5 21h5M9 17.5h6c0-3 3.5-4 3.5-8a6.5 6.5 0 00-13 0c0 4 3.5 5 3.5 8z",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  file: "M3 6h6l2 2h10v11H3z",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  link: "M10 14a4 4 0 006 0l3-3a4 4 0 00-6-6l-1 1M14 10a4 4 0 00-6 0l-3 3a4 4 0 006 6l1-1",
  printer: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  flag: "M6 21V4h12l-3 4 3 4H6",
  list: "M9 7h11M9 12h11M9 17h11M4.5 7h0M4.5 12h0M4.5 17h0",
  sliders: "M4 8h16M4 16h16M9 5v6M15 13v6",
  bin: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
  flask: "M9 3h6M10 3v6l-5.5 10a1.4 1.4 0 001.2 2h12.6a1.4 1.4 0 001.2-2L14 9V3M7.5 15h9",
  code: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  people: "M9 11a3 3 0 100-6 3 3 0 000 6zM3 19a6 5 0 0112 0M16 5a3 3 0 010 6M18 14.5c2 1 3 2.5 3 4.5",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
