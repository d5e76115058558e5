/** The reference as a page of its own, where the address names the entry. */
import { on } from "./dom.js";
import { showEntry } from "./reference.js";

const follow = () => showEntry(location.hash.slice(1));

addEventListener("hashchange", follow);
on("click", '#reference a[href^="#"]', (link) => link.getAttribute("href") === location.hash && follow());
follow();
