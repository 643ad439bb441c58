// The child process. Only here are sharp, satori and docx loaded.
import { jobs, type Order, type Outcome } from "./jobs";

async function carryOut({ name, input }: Order): Promise<Outcome> {
  try {
    const job = await jobs[name]();
    return { result: await job(input as never) };
  } catch (error) {
    return { error: error instanceof Error ? error : new Error(String(error)) };
  }
}

process.on("message", async (order: Order) => process.send?.(await carryOut(order)));
// However the server ends, this follows.
process.on("disconnect", () => process.exit());
