// The words of the shell.

import { bilingual } from "./settings.ts";

const ZH_ARGUMENTS: Record<string, string> = {
  n: "棋盘边长 n",
  k: "跳跃次数 k",
  row: "起点行 row",
  col: "起点列 col",
  step: "步骤 step",
  method: "方法 method",
  page: "页面",
};

export const text = bilingual(
  {
    problems: "Problems",
    setup: "Parameters",
    method: "Method",
    panels: "Panels",
    transport: "Playback",
    play: "Play",
    pause: "Pause",
    first: "First step",
    back: "Step back",
    forward: "Step forward",
    last: "Last step",
    position: "Position in the run",
    step: "step",
    outOf: (last: string) => `of ${last}`,
    speed: "Speed",
    perSecond: (rate: string) => `${rate} ${rate === "1" ? "step" : "steps"}/s`,
    keys: "Keyboard shortcuts",
    lightTheme: "Light theme",
    darkTheme: "Dark theme",
    close: "Close",
    cancel: "Cancel",
    preparing: "Indexing this search, so that every step opens at once",
    argument: (name: string) => name,
    notInRange: (name: string, min: string, max: string, typed: string) =>
      `${name} must be a whole number from ${min} to ${max}${typed ? `, not “${typed}”` : "; it is empty"}.`,
    notOneOf: (name: string, choices: string, typed: string) =>
      `${name} must be one of ${choices}${typed ? `, not “${typed}”` : "; it is empty"}.`,
    newerLink: (version: string) =>
      `This link has format v = “${version}”, and this Boardwalk reads format 1. Open it in a newer one.`,
    failed: (cause: string) => `That did not work: ${cause}. Try again, or reload the page.`,
    engineFailed: (cause: string) =>
      `The WebAssembly engine did not load. Check the connection and reload. It needs Chrome 111, Firefox 121, Safari 16.4 or later, with WebAssembly allowed. (${cause})`,
  },
  {
    problems: "题目",
    setup: "参数",
    method: "方法",
    panels: "面板",
    transport: "播放控制",
    play: "播放",
    pause: "暂停",
    first: "回到开头",
    back: "上一步",
    forward: "下一步",
    last: "跳到结尾",
    position: "播放进度",
    step: "步骤",
    outOf: (last) => `/ ${last}`,
    speed: "速度",
    perSecond: (rate) => `${rate} 步/秒`,
    keys: "键盘快捷键",
    lightTheme: "浅色主题",
    darkTheme: "深色主题",
    close: "关闭",
    cancel: "取消",
    preparing: "正在为搜索建立索引，之后可瞬间跳到任意一步",
    argument: (name) => ZH_ARGUMENTS[name] ?? name,
    notInRange: (name, min, max, typed) =>
      `${name} 必须是 ${min} 到 ${max} 之间的整数，${typed ? `不能是“${typed}”` : "不能为空"}。`,
    notOneOf: (name, choices, typed) => `${name} 只能是 ${choices} 之一，${typed ? `不能是“${typed}”` : "不能为空"}。`,
    newerLink: (version) => `此链接的格式为 v = “${version}”，当前版本只支持格式 1，请用新版 Boardwalk 打开。`,
    failed: (cause) => `操作未能完成：${cause}。请重试，或刷新页面。`,
    engineFailed: (cause) =>
      `WebAssembly 引擎加载失败，请检查网络后刷新。需要 Chrome 111、Firefox 121、Safari 16.4 或更新版本，并允许运行 WebAssembly。（${cause}）`,
  },
);
