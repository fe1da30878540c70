import { error } from 'selenium-webdriver';

const PATIENCE_MS = 20_000;
const CHANGED = [
  error.StaleElementReferenceError,
  error.ElementClickInterceptedError,
  error.ElementNotInteractableError,
  error.NoSuchElementError,
];

/** Runs in the page: the first control that is ready, of those that the wishes name by their words or by a selector. */
function firstOf(wishes) {
  if (document.querySelector('[aria-busy=true]')) return null;
  const within = document.querySelector('dialog[open]') ?? document;
  // A label may go on with where its rule comes from.
  const wordsOf = (element) =>
    element.getAttribute('aria-label') ?? element.textContent.replace(/(?<=\S) (Ours|The sheet’s) G\d+$/, '').trim();
  for (const wish of wishes) {
    const found = [...within.querySelectorAll(wish.css ?? 'a, button, label')].find(
      (element) => !element.matches('[aria-disabled]') && (wish.css || wordsOf(element) === wish),
    );
    if (found) return found;
  }
  return null;
}

/** Runs in the page. */
function middleIfPointed(control) {
  const { x, y, width, height } = control.getBoundingClientRect();
  return control.matches('[data-pointed]') && { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

/** Runs in the page. Notes what goes wrong, and each gesture within which the page wakes its sound. */
function keepWatch() {
  const watch = (window.watched = { faults: [], wokenBy: [] });
  addEventListener('error', ({ message }) => watch.faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => watch.faults.push(String(reason)));
  addEventListener('securitypolicyviolation', ({ blockedURI }) => watch.faults.push(`Blocked: ${blockedURI}`));
  const { resume } = AudioContext.prototype;
  AudioContext.prototype.resume = function () {
    watch.wokenBy.push(window.event?.type);
    return resume.call(this);
  };
}

/** Plays through WebDriver, with the browser's own clicks. */
export class DrivenPlayer {
  constructor(driver) {
    this.driver = driver;
  }

  run = (script, ...values) => this.driver.executeScript(script, ...values);
  text = () => this.run(() => document.body.innerText);
  watched = () => this.run(() => window.watched);
  #within = (ms, wishes) =>
    this.driver.wait(() => this.run(firstOf, wishes), ms, `Not found: ${JSON.stringify(wishes)}`, 25);
  find = (...wishes) => this.#within(PATIENCE_MS, wishes);
  /** For the end of a game that bots play, which may take as long as one played by `pressUntil`. */
  watchUntil = (goal) => this.#within(6 * PATIENCE_MS, [goal]);

  async open(url, size) {
    await this.driver.manage().window().setRect(size);
    await this.driver.get(url);
    await this.run(() => localStorage.setItem('starbanner.speed', '"instant"'));
    await this.run(keepWatch);
  }

  async reload() {
    await this.driver.navigate().refresh();
    await this.run(keepWatch);
  }

  /** False if the page changed between the look and the click. */
  async tryPress(control) {
    try {
      // WebDriver refuses to click a shape whose middle is another's, as a planet's and an area's are.
      const middle = await this.run(middleIfPointed, control);
      if (middle)
        await this.driver
          .actions()
          .move({ ...middle, duration: 0 })
          .click()
          .perform();
      else await control.click();
      return true;
    } catch (fault) {
      if (CHANGED.some((kind) => fault instanceof kind)) return false;
      throw fault;
    }
  }

  press = (...wishes) =>
    this.driver.wait(
      async () => this.tryPress(await this.find(...wishes)),
      PATIENCE_MS,
      `Not pressed: ${JSON.stringify(wishes)}`,
      25,
    );

  /** Presses the first of the wishes that is on offer, again and again, until `goal` is. */
  async pressUntil(goal, ...wishes) {
    await this.driver.wait(
      async () => {
        const control = await this.find(goal, ...wishes);
        if (await this.run(firstOf, [goal])) return true;
        await this.tryPress(control);
      },
      6 * PATIENCE_MS,
      `Never reached: ${JSON.stringify(goal)}`,
      25,
    );
  }
}
