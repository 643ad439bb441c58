// Inlined in the thank-you page. The quote form leaves its receipt in the tab, and so out of the address and of logs.
import type { QuoteReceipt } from "../forms/visitors-form";
import { readFromTab } from "./tab-storage";

const receipt = readFromTab<QuoteReceipt>("quote-receipt");
if (receipt) {
  // The line is laid out from the start, unseen, so filling it in moves nothing.
  document.querySelector("#quote-reference strong")?.append(receipt.reference);
  document.querySelector("#quote-notices")?.append(receipt.notices);
  document.querySelector("#quote-urgent")?.toggleAttribute("hidden", !receipt.urgent);
  for (const line of document.querySelectorAll("#quote-reference, #no-quote")) line.classList.toggle("invisible");
}
