import { appPackages } from "./desk/packages.ts";
import { prepare } from "./desk/prepare.ts";

export default () => prepare(appPackages);
