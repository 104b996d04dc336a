// The page: the player, with its problems and its tools.

import { knight } from "./player/knight/problem.ts";
import { queens } from "./player/queens/problem.ts";
import { start } from "./player/start.ts";
import { tools } from "./tools/register.ts";

void start([knight, queens], tools);
