export { ClosingCall as View } from "~/web/layout/closing-call";
