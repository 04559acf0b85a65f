// Holds whatever screen is showing to axe-core, to 44 px targets and to the width of the window.
import assert from 'node:assert/strict';
import axe from 'axe-core';

export async function assertAccessible({ page }) {
  await page.evaluate(axe.source);
  const faults = await page.evaluate(async () => {
    // A round goes on while axe-core looks, and what is fading in has too little contrast.
    const settle = () =>
      document
        .getAnimations()
        .filter(({ effect }) => effect.getComputedTiming().endTime < Infinity)
        .forEach((animation) => animation.finish());
    const changes = new MutationObserver(settle);
    changes.observe(document.body, { subtree: true, childList: true, attributes: true });
    settle();
    const { violations } = await window.axe.run({ preload: false, resultTypes: ['violations'] });
    changes.disconnect();
    const small = [...document.querySelectorAll('button, a, input:not([type=checkbox]), .switch')].filter(
      (control) => control.offsetParent && Math.min(control.offsetWidth, control.offsetHeight) < 44,
    );
    return [
      ...violations.flatMap(({ id, nodes }) =>
        nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
      ),
      ...small.map((control) => `under 44 px: ${control.outerHTML.slice(0, 80)}`),
      ...(document.documentElement.scrollWidth > document.documentElement.clientWidth
        ? ['scrolls sideways']
        : []),
    ];
  });
  assert.deepEqual(faults, []);
}
