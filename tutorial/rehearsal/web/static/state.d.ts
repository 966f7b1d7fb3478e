// What the laptop sends. The Python side is in payload.py and page_data.py.

type Span = [text: string, tone: string, say: string | null, target: string];
type Line = Span[];
type Child = Node | string | number | false | null | undefined | Child[];

type Tile = {
  title: string;
  lines: Line[];
  foot: Line;
  badge: Line;
  card: string;
  tone: string;
  empty: boolean;
};
type Space = {
  label: string;
  say: string;
  picture: string;
  tone: string;
  taken: boolean;
  note: Line;
};
type Track = { label: string; value: number; length: number; note: Line; tone: string };
type Grid = { columns: Line[]; rows: [head: Line, cells: (Span | Space)[][]][] };
type SceneBlock =
  | { tiles: Tile[]; width: number }
  | { line: Line; label: string }
  | { spaces: Space[]; label: string; note: Line }
  | Grid
  | Track;
type Panel = {
  place: string;
  title: string;
  tab: string;
  seat: string;
  side: string;
  rank: number;
  blocks: SceneBlock[];
  more: SceneBlock[];
  summary: Line;
  pieces: Line;
  note: Line;
};
type Amount = [[key: string, label: string, short: string, tone: string], number, number];
type Seat = {
  seat: string;
  name: string;
  score: number;
  amounts: Amount[];
  pinned: Line;
  projected: string;
};

type Entry = { text: string; why: string; change: [string, number, number] | null; rule: string };
type Turn = { seat: string; entries: Entry[] };
type Passage = { kind: string; text: string; title: string };
type Move = {
  move: string;
  label: string;
  path: string[];
  detail: string;
  warning: string;
  card: string;
  panel?: number | null;
};
type Scores = { names: [string, string][]; parts: Record<string, Record<string, number>> };
type Chart = {
  names: [string, string][];
  points: { move: number; round: number; scores: Record<string, number> }[];
};

type Block =
  | { type: "Prose"; text: Line; tone: string; lead: Line }
  | { type: "Heading"; text: string; note: string }
  | { type: "Table"; rows: Line[][] }
  | { type: "News"; turns: Turn[] }
  | { type: "Board"; panels: Panel[]; seats: Seat[] }
  | ({ type: "Scores" } & Scores)
  | ({ type: "Chart" } & Chart)
  | { type: "Meter"; share: number }
  | { type: "QrCode"; link: string; rows: string[] }
  | { type: "Columns"; left: Block[]; right: Block[] };
type Button = { id: string; label: string; default: boolean };
type Item = {
  id: string;
  label: string;
  detail: string;
  note: Line;
  cells: Line[];
  buttons: Button[];
};
type Field = {
  id: string;
  label: string;
  value: string;
  kind: "text" | "choice" | "count";
  choices: string[];
  help: string;
  note: Line;
  column: string;
  suggestions: string[];
  placeholder: string;
};
type TextBox = {
  id: string;
  text: string;
  placeholder: string;
  suggestions: Item[];
  parts: string[];
};
type Page = {
  id: string;
  title: string;
  about: string;
  style: string;
  closable: boolean;
  prompt: string;
  blocks: Block[];
  foot: Block[];
  side: Block[];
  items: Item[];
  fields: Field[];
  box: TextBox | null;
  buttons: Button[];
  reads: boolean;
  selected: number | null;
  at_end: boolean;
};

type Frame = {
  seat: string;
  names: Record<string, string>;
  title: string;
  status: string;
  heading: string;
  progress: [number, number] | null;
  timeline: { at: number; last: number } | null;
  actor: string;
  waiting: "move" | "answer" | "continue" | "curtain" | "others" | "handover" | "over";
  prompt: string;
  question: boolean;
  passages: Passage[];
  moves: Move[];
  offers: Move[];
  wanted: string[];
  keys: { keys: string; label: string; text: string }[];
  news: (Entry & { seat: string })[];
  since: Turn[];
  outcome: Turn[];
  seats: Seat[];
  panels: Panel[];
  layouts: Record<string, SceneBlock[]>;
  lit: number | null;
  commands: { name: string; takes: string; help: string }[];
  result: {
    verdict: string;
    ranking: string[];
    scores: Record<string, number>;
    breakdown: Scores["parts"];
  } | null;
  lesson: {
    upcoming: string;
    last: boolean;
    dice: { name: string; faces: number[] }[];
    holdings: { key: string; label: string; count: number }[];
  } | null;
};
type Shell = { stamp: string; alone?: boolean; unsaved?: boolean; page?: Page | null };
/** An activity that is only a page, such as the companion, has no frame. */
type State = Shell & (Frame | { seat?: undefined });
type Playing = Shell & Frame;

type Ask = { do: string; name?: string; text?: string; counts?: Record<string, number> };
type Reply = { kind: string; text?: string; move?: string; place?: string };
