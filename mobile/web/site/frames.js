// Runs the game's frames, no faster than it wants, and suspends it while the player is away.

import { noteWaiting } from "./loading.js";
import { stage } from "./page.js";
import { silence } from "./sound.js";
import { setLanguage } from "./words.js";

/** @typedef {import("./game.js").Game} Game */

/** A longer wait is a doze, which takes no animation frames. */
const DOZING_MILLISECONDS = 100;
/** A screen's refresh may come this much before a frame is due. */
const EARLY_MILLISECONDS = 2;
/** After the pages have loaded, for the shaders to compile in. */
const WARM_UP_FRAMES = 4;

export class Frames {
  /** @type {Game | undefined} Nothing once it has ended. */
  #game;
  #onError;
  #isAway = false;
  #hasGpu = true;
  #isRequested = false;
  #due = 0;
  /** @type {number | undefined} */
  #doze;
  /** @type {number | undefined} When the last frame began, if the next follows it at once. */
  #last;
  #loadedFrames = 0;
  #onFirstPicture = () => {};
  /** @type {Promise<void>} */
  firstPicture = new Promise((resolve) => (this.#onFirstPicture = resolve));

  /**
   * @param {Game} game
   * @param {(error: unknown) => void} onError
   */
  constructor(game, onError) {
    this.#game = game;
    this.#onError = onError;
    const measure = () => {
      const { width, height } = stage.getBoundingClientRect();
      this.tell((game) => game.resize(width, height, devicePixelRatio));
    };
    measure();
    new ResizeObserver(measure).observe(stage);
    addEventListener("resize", measure);
    document.addEventListener("visibilitychange", () => this.setAway(document.hidden));
    addEventListener("pagehide", () => this.setAway(true));
    addEventListener("blur", () => this.setAway(true));
    for (const event of ["pageshow", "focus"]) addEventListener(event, () => this.setAway(document.hidden));
  }

  /**
   * After an error the game's state may be torn, so it is never called again.
   * @template T
   * @param {(game: Game) => T} call
   */
  ask(call) {
    try {
      return this.#game && call(this.#game);
    } catch (error) {
      this.abandon();
      this.#onError(error);
    }
  }

  /** Runs no more, and does not save. */
  abandon() {
    this.#game = undefined;
    silence(true);
  }

  /** The same, for what the next frame must answer. @param {(game: Game) => void} call */
  tell(call) {
    this.ask(call);
    this.#request();
  }

  /** Without waiting for the screen. */
  runNow() {
    this.#last = undefined;
    if (this.#hasGpu) this.tell((game) => game.frame());
  }

  /** @param {boolean} isAway */
  setAway(isAway) {
    if (isAway === this.#isAway || !this.#game) return;
    [this.#isAway, this.#last] = [isAway, undefined];
    silence(isAway);
    this.tell((game) => (isAway ? game.suspend() : game.resume()));
  }

  /** @param {boolean} hasGpu */
  setHasGpu(hasGpu) {
    this.#hasGpu = hasGpu;
    this.setAway(!hasGpu);
    this.#request();
  }

  /** Saves, and runs no more. */
  end() {
    this.setAway(true);
    this.#game = undefined;
  }

  #request() {
    clearTimeout(this.#doze);
    this.#doze = undefined;
    if (this.#isRequested || !this.#game || !this.#hasGpu) return;
    this.#isRequested = true;
    requestAnimationFrame((now) => {
      this.#isRequested = false;
      if (now + EARLY_MILLISECONDS < this.#due) this.#request();
      else if (this.#hasGpu) this.#run(now);
    });
  }

  /** @param {number} now */
  #run(now) {
    const length = this.ask((game) => game.frame(this.#last && now - this.#last)) ?? 0;
    setLanguage(this.ask((game) => game.language()));
    const isLoading = this.ask((game) => game.is_loading());
    if (!isLoading && ++this.#loadedFrames === WARM_UP_FRAMES) this.#onFirstPicture();
    if (this.#loadedFrames >= WARM_UP_FRAMES) noteWaiting(Boolean(isLoading));
    if (length > DOZING_MILLISECONDS && !isLoading && this.#loadedFrames >= WARM_UP_FRAMES) {
      [this.#due, this.#last] = [0, undefined];
      this.#doze = setTimeout(() => this.#request(), length);
      return;
    }
    // A late frame is made up for by the next, but a long stall is not.
    const wait = length > DOZING_MILLISECONDS ? 0 : length;
    [this.#due, this.#last] = [(now < this.#due + wait ? this.#due : now) + wait, now];
    this.#request();
  }
}
