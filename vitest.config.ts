import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { articleImages } from "./scripts/article-images-plugin.ts";

const everyTest = ["src/**/*.test.{ts,tsx}", "test/**/*.test.ts"];
/** `vi.mock` needs modules that no earlier file has loaded. */
const mockingTests = ["test/api/sqlite.test.ts", "test/api/any-form.test.ts"];

export default defineConfig({
  plugins: [articleImages()],
  oxc: { jsx: { development: false } },
  cacheDir: ".cache/vitest",
  resolve: {
    alias: {
      "~": fileURLToPath(new URL("src", import.meta.url)),
      "@content": fileURLToPath(new URL("content", import.meta.url)),
    },
  },
  test: {
    projects: [
      // Files share a process, so that the app is imported once for each worker and not once for each file.
      { extends: true, test: { name: "shared", include: everyTest, exclude: mockingTests, isolate: false } },
      { extends: true, test: { name: "isolated", include: mockingTests } },
    ],
    // React as the site runs it. Its development build takes several times as long over each page.
    env: { NODE_ENV: "production" },
    // Generous, so that a busy machine cannot fail a test. Speed is the benchmark's business.
    testTimeout: 300_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 45_000 } },
    maxWorkers: 2,
  },
});
