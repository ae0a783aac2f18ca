// PyScript, which finds the page's <script type="py"> and runs it.
import { hooks, whenDefined } from "@pyscript/core";
import morphdom from "morphdom";

// PyScript prepares this hook for workers with `Function()`, which the security policy forbids.
hooks.worker.onBeforeRunAsync.clear();

window.mas.morph = morphdom;

export { whenDefined };
