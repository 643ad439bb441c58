import { expect, test } from "vitest";
import { criticalCssOf } from "./critical-css";

test("rules for classes that the page names are kept, however the class is escaped", () => {
  const used = String.raw`.md\:w-1\/2{a:b}.\32 xl\:p-1{a:b}.\[\&\>li\]\:mt-1>li{a:b}:where(.divide-y>:not(:last-child)){a:b}.card{a:b}.opened{a:b}`;
  const markup = `<p class="md:w-1/2 2xl:p-1 [&amp;&gt;li]:mt-1 divide-y card"><li>`;
  expect(criticalCssOf(`${used}.mt-1{a:b}.gone .card{a:b}`)(markup, 'list.add("opened")')).toBe(used);
});

test("a selector goes only if it cannot match, and emptied blocks go with it", () => {
  const kept =
    '@layer base;p{a:b}p:not(.gone){a:b}p[title$=".pdf"]{a:b}:is(table,p):nth-child(odd){a:b}@font-face{a:b}';
  const idle = "table{a:b}p .gone{a:b}p:has(.gone){a:b}::placeholder{a:b}@layer utilities{@media print{.gone{a:b}}}";
  expect(criticalCssOf(`${kept}${idle}.gone,p{c:d}`)("<p>The table is gone")).toBe(`${kept}p{c:d}`);
});

test("an animation is kept only with a rule that plays it", () => {
  const played = "p{animation:fade}@keyframes fade{12.5%{a:b}to{a:b}}";
  expect(criticalCssOf(`${played}.gone{animation:turn}@keyframes turn{to{a:b}}`)("<p>")).toBe(played);
});

test("a variable is written out only where it cannot vary", () => {
  const css =
    ":root,:host{--same:1px;--idle:2px;--gap:3px;--twice:calc(2*var(--gap));--set:4px}*,:before{--reset:initial}" +
    "@media print{html{--gap:0}}p{a:var(--same)solid;b:var(--twice);c:var(--reset,calc(1 + var(--same)));d:var(--set)}";
  expect(criticalCssOf(css)("<html><p>", 'style.setProperty("--set")')).toBe(
    ":root,:host{--gap:3px;--twice:calc(2*var(--gap));--set:4px}" +
      "@media print{html{--gap:0}}p{a:1px solid;b:var(--twice);c:calc(1 + 1px);d:var(--set)}",
  );
});
