// The ordinary clicks of each game, against bots whose play is skipped.
import { RESULT } from '../../e2e/testing/galaxy-player.ts';

async function asked(page, control) {
  for (let waits = 0; !(await control.isVisible()); waits++) {
    if (waits > 600) throw new Error(`The page never showed ${control}`);
    if (await page.getByRole('button', { name: 'Skip' }).isVisible()) await page.keyboard.press('Escape');
    await page.waitForTimeout(200);
  }
}

export async function galaxyTurns(page, click, beginsTurn) {
  const next = page.locator('[aria-keyshortcuts="Control+Enter"]:not([aria-disabled])');
  const planet = (role) => page.locator(`[data-planet][data-role=${role}] [fill^="url(#planet"]`).first();
  const dialog = page.getByRole('dialog');
  for (let before = '', presses = 0; ;) {
    await asked(page, next);
    if (await page.getByRole('dialog', { name: RESULT }).isVisible()) return;
    if (await dialog.isVisible()) {
      await click('confirm', dialog.getByRole('button').last());
      continue;
    }
    const step = await page.locator('main h2[aria-live]').textContent();
    if (step === 'Reinforcements' && step !== before && !beginsTurn()) return;
    presses = step === before ? presses + 1 : 0;
    if (presses > 20) throw new Error(`"${await next.textContent()}" never ends the step "${step}".`);
    before = step;
    if (step === 'Movement' && (await planet('ready').isVisible())) {
      await click('pick a planet', planet('ready'));
      await click('plan a march', planet('target'));
    }
    await click(`next step: ${step.replace(/^(Battle|Defend) .*/, '$1')}`, next);
  }
}

export async function warCardsRounds(page, click, beginsTurn) {
  const desk = page.locator('[data-decision]');
  const [ready, lit] = ['[data-unit][data-mark=ready]', '[data-lit] span'].map((one) => page.locator(one).last());
  const report = page.getByRole('dialog');
  for (;;) {
    await asked(page, desk.or(report));
    if (await report.isVisible()) return;
    const decision = await desk.getAttribute('data-decision');
    if (decision === 'move') {
      if (!beginsTurn()) return;
      if (await ready.isVisible()) await click('pick a card', ready);
      if (await lit.isVisible()) await click('move a card', lit);
      const proposal = page.getByRole('button', { name: 'Move for me' });
      if (await proposal.isVisible()) await click('move for me', proposal);
    }
    await click(`next step: ${decision}`, desk.locator('[data-next]'));
  }
}
