// PyScript, which finds the page's <script type="py"> and runs it.
import { hooks, whenDefined } from "@pyscript/core";
import morphdom from "morphdom";

// PyScript prepares this hook for workers with `Function()`, which the security policy forbids.
hooks.worker.onBeforeRunAsync.clear();

// Called for each element, so it is here: a call into Python would cost more than it saves.
const onBeforeElUpdated = (old, wanted) => !wanted.hasAttribute("data-same") && !old.isEqualNode(wanted);
const options = { childrenOnly: true, getNodeKey: (node) => node.id, onBeforeElUpdated };
window.mas.morph = (element, html) => morphdom(element, `<div>${html}</div>`, options);

export { whenDefined };
