// What wasm-bindgen makes of ../src, so that the scripts can be checked without a build.

export default function init(options: { module_or_path: BufferSource }): Promise<unknown>;
export function replay_verdict(file: Uint8Array): string;

export class Link {
  constructor(parameters: string[]);
  jumps(): boolean;
}

export class Game {
  constructor(link: Link);
  start(): boolean;
  frame(since_last?: number): number;
  resize(width: number, height: number, density: number): void;
  suspend(): void;
  resume(): void;
  lose_gpu(): void;
  is_loading(): boolean;
  is_fighting(): boolean;
  language(): string;
  status(): string;
  touch(kind: string, id: number, x: number, y: number): void;
  move_mouse(x: number, y: number): void;
  click(is_right: boolean, is_down: boolean): void;
  wheel(x: number, y: number): void;
  key(code: string, is_down: boolean): void;
  back(): void;
}
