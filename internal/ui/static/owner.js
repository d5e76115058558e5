/** The owner's page copies links, and asks before a deletion. */
import "./copy.js";
import "./forms.js";
