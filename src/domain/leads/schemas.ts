import * as z from "zod/mini";
import { captchaMessage } from "../forms/form";
import { emailAddress } from "./text-fields";

export const newsletterSchema = z.object({
  email: emailAddress("Please enter a valid email address."),
  captchaToken: z.string(captchaMessage).check(z.trim(), z.minLength(1, captchaMessage)),
});
