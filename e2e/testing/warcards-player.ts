import { choose, expect } from './fixtures.ts';

const startingWith = (text) => new RegExp(`^${text}`);

/** Plays War Cards through the page's own controls. */
export class Commander {
  constructor(page) {
    this.page = page;
    this.desk = page.getByRole('region', { name: 'Orders' });
    this.field = page.getByRole('region', { name: 'The field' });
    this.report = page.getByRole('dialog', { name: 'After-action report' });
  }

  button = (name) => this.page.getByRole('button', { name, exact: true });
  card = (name) => this.field.getByRole('button', { name: startingWith(`${name},`) });
  area = (name) => this.field.getByRole('button', { name: new RegExp(`^([\\w ]+: )?${name},`) });
  army = (role) => this.page.getByRole('group', { name: `${role}'s army` });

  /** The lit areas, each as "Move: B2". */
  lit = () =>
    this.field.locator('[data-lit]').evaluateAll((areas) => areas.map(({ ariaLabel }) => ariaLabel.split(',')[0]));

  /** Presses a lit area on its tab, which no card covers. */
  goTo = (name) => this.saving(() => this.area(name).locator('span').click());
  press = (name) => this.saving(() => this.button(name).click());

  async saving(act) {
    await act();
    await expect(this.page.locator('[data-saving=true]')).toHaveCount(0);
  }

  async openSetUp() {
    await this.page.goto('/new/warcards');
  }

  async bringFile(role, content, name = 'army.json') {
    const chooser = this.page.waitForEvent('filechooser');
    await this.army(role).getByRole('button', { name: 'Open file' }).click();
    const buffer = Buffer.isBuffer(content) ? content : Buffer.from(JSON.stringify(content));
    await (await chooser).setFiles({ name, mimeType: 'application/json', buffer });
  }

  /** Ada attacks Bo on one screen, each with an army from a file. Nothing that follows depends on a bot. */
  async setUpDuel(attacker, defender) {
    await this.openSetUp();
    await choose(this.page, 'Player in seat 2', 'Human');
    await this.page.getByLabel('Name in seat 1').fill('Ada');
    await this.page.getByLabel('Name in seat 2').fill('Bo');
    for (const [role, army] of Object.entries({ Attacker: attacker, Defender: defender })) {
      await this.bringFile(role, army);
      await expect(this.army(role).getByRole('combobox').locator(':checked')).toHaveText(army.name);
    }
  }

  /** The same duel, started through the API: for tests that are not about the set-up screen. */
  async startDuel(attacker, defender, options = {}) {
    const post = async (path, data) => (await this.page.request.post(path, { data, failOnStatusCode: true })).json();
    const seats = [{ kind: 'human' }, { kind: 'human' }];
    const { id, invite } = await post('/api/matches', {
      game: 'warcards',
      seats,
      options: { armies: [attacker, defender], ...options },
    });
    const tokens = [];
    for (const name of ['Ada', 'Bo']) tokens.push((await post(`/api/matches/${id}/join`, { invite, name })).token);
    await this.page.addInitScript(
      ([key, held]) => location.host && (localStorage[key] ??= held),
      [`starbanner.match.${id}`, JSON.stringify({ tokens })],
    );
    await this.page.goto(`/m/${id}`);
  }

  asked = (title) =>
    expect(this.desk.and(this.page.locator('[data-decision]')).getByRole('heading').first()).toHaveText(title);

  async deploy(name, areas) {
    await this.button(`I am ${name}`).click();
    for (const [area, units] of Object.entries(areas)) {
      for (const unit of units) await this.card(unit).click();
      await this.goTo(area);
    }
    await this.press('Confirm line');
  }

  /** Each side in turn ends its move, once the screen shows that its unit is free to make one. */
  async holdPositions(...units) {
    for (const unit of units) {
      await this.asked('Your move');
      await expect(this.card(unit)).toHaveAttribute('aria-pressed', 'false');
      await this.press('Hold position');
    }
  }

  async centreOf(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  drag = (unit, area) =>
    this.saving(async () => {
      const to = await this.centreOf(this.area(area));
      await this.card(unit).hover();
      await this.page.mouse.down();
      await this.page.mouse.move(to.x, to.y, { steps: 4 });
      await this.page.mouse.up();
    });

  /** Takes every proposal until the report shows. Gives the decisions that were asked, in order. */
  async playToReport(onDecision) {
    const asked = [];
    const pending = this.desk.and(this.page.locator('[data-decision]'));
    for (;;) {
      await expect(pending.or(this.report)).toBeVisible();
      if (await this.report.isVisible()) return asked;
      const decision = await pending.getAttribute('data-decision');
      await onDecision(decision, !asked.includes(decision));
      asked.push(decision);
      if (await this.button('Move for me').isVisible()) await this.press('Move for me');
      await this.saving(() => this.desk.locator('[data-next]').click());
    }
  }
}
