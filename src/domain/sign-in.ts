/** Why a trip to the sign-in provider failed. The address carries only the key, so no link can put words on the screen. */
export const signInFailures = {
  lapsed: "That sign-in is no longer open. It lasts 15 minutes, works once, and needs this browser to keep cookies.",
  declined: "The sign-in was canceled, or your provider does not allow that account here.",
  unreachable: "The sign-in provider did not answer. Please try again in a few minutes.",
  misconfigured:
    "The sign-in provider and this site did not accept each other. Whoever runs the server will find why in its log.",
  unknown:
    "That account is not linked to anyone on the team. Open your invitation, link it under Account, or ask an owner for a new link.",
  disabled: "Your account here is disabled. An owner can enable it.",
  taken: "That account is already linked to someone else on the team. Please choose another.",
  deadLink: "Your link has been used, has expired or was withdrawn, so nothing was linked.",
  loggedOut: "Your session ended meanwhile, so nothing was linked. Log in and try again.",
  tooMany: "There have been too many sign-ins from your network. Please try again in 15 minutes.",
};

export type SignInFailure = keyof typeof signInFailures;
