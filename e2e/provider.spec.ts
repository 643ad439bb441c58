import { startProvider } from "../test/support/provider";
import { button } from "./support/desk";
import { expect, test } from "./support/test";
import { expectSoundView } from "./support/view";

test.use({ reducedMotion: "reduce" });

test("an owner joins through a provider on another site, requires it, and comes back to a lead's link", async ({
  page,
  context,
  startSite,
}) => {
  const provider = await startProvider("olive@example.com");
  const site = await startSite({ ...provider.env, SITE_URL: "" });
  const shared = await site.logIn();
  const invitation = { name: "Olive Owner", email: "olive@example.com", role: "owner" };
  const { inviteUrl } = (await shared("POST", "/api/admin/staff", invitation)).body;
  // The site is at localhost and the provider at 127.0.0.1, so the way back is cross-site.
  const { origin, hostname } = new URL(inviteUrl);
  expect(hostname).toBe("localhost");
  provider.register(origin);
  await site.sendContact();
  const [lead] = (await shared("GET", "/api/admin/submissions")).body;

  const signIn = button(page, "Sign In with 127.0.0.1");
  const heading = (name: string) => page.getByRole("heading", { name, exact: true });
  async function signInAs(account: string) {
    await signIn.click();
    await page.getByLabel("Account").fill(account);
    await button(page, "Next").click();
  }

  await page.goto(`${origin}/admin`);
  await signInAs("stranger");
  await expectSoundView(page, "provider-login", page.getByText("not linked to anyone").first());
  await context.clearCookies();

  await page.goto(inviteUrl);
  await expectSoundView(page, "provider-invitation", signIn);
  await signInAs("olive");
  await expect(heading("Lead Desk")).toBeVisible();
  await page.goto(`${origin}/admin?section=account`);
  await expectSoundView(page, "provider-account", page.getByText("You can sign in as olive@example.com"));
  await page.goto(`${origin}/admin?section=team`);
  await expectSoundView(page, "provider-team", button(page, "Require 127.0.0.1"));
  await button(page, "Require 127.0.0.1").click();
  await page.getByRole("dialog").getByRole("button", { name: "Require" }).click();
  await expect(page.getByText("No password works.")).toBeVisible();

  // A lapsed session signs in from a second tab, so that nothing typed in the first is lost.
  await context.clearCookies({ name: "desk_session" });
  const [tab] = await Promise.all([context.waitForEvent("page"), signIn.click()]);
  await expect(tab.getByRole("heading", { name: "Team", exact: true })).toBeVisible();
  await tab.close();
  await page.evaluate(() => dispatchEvent(new Event("visibilitychange")));
  await expect(heading("Team")).toBeVisible();

  await context.clearCookies();
  await page.goto(`${origin}/admin?lead=${lead.id}`);
  await expectSoundView(page, "provider-required", signIn);
  await expect(page.getByLabel("Password")).toBeHidden();
  await signInAs("olive");
  await expect(page.getByText(lead.message).first()).toBeVisible();
  expect(new URL(page.url()).searchParams.get("lead")).toBe(lead.id);
  provider.stop();
});
