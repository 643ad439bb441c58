// The one script of every page, inlined so that it costs no request. Pages are complete without it.
import { markCurrentSection } from "./contents";
import { enhanceDrawer, enhanceMenus, enhanceTooltips } from "./disclosures";
import "./reveal";
import { noteScheduling, rememberVisit } from "./visit";

enhanceMenus();
enhanceDrawer();
enhanceTooltips();
markCurrentSection();
rememberVisit();
noteScheduling();
