import "./actions.js";
import "./copying.js";
import "./dialogs.js";
import "./focus.js";
import "./keys.js";
import "./menus.js";
import "./previews.js";
import "./prompts.js";
import "./toast-echo.js";
import "./your-move.js";
import { restoreDrafts } from "./drafts.js";
import { connect } from "./live.js";

restoreDrafts(document);
// Otherwise a link to today would begin to look back as soon as the next day came.
if ("showsToday" in document.body.dataset) {
  const address = new URL(location);
  address.searchParams.delete("day");
  history.replaceState(null, "", address);
}
if (document.body.dataset.screen) connect(document.body.dataset.screen);
