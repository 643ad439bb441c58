import type { Page } from "@playwright/test";

export const phone = { viewport: { width: 412, height: 823 }, hasTouch: true, isMobile: true };

// What Lighthouse applies to stand for its slow phone.
const slowLine = {
  offline: false,
  latency: 562.5,
  downloadThroughput: (1474.56 * 1024) / 8,
  uploadThroughput: (675 * 1024) / 8,
};
const cpuSlowdown = 4;

export async function slowDown(page: Page): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", slowLine);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: cpuSlowdown });
}
