// Why a program is not taken in.

import { limits } from "../../engine/steps.ts";
import type { SourceLanguage } from "../../engine/tools.ts";
import { count } from "../../player/numbers.ts";
import { nameInChinese } from "../../player/refusal.ts";
import { bilingual } from "../../player/settings.ts";
import { LANGUAGE_NAMES } from "./languages.ts";

nameInChinese({ language: "语言 language", example: "示例 example", by: "步长 by", reading: "读法 reading" });

export function isTooLong(source: string): boolean {
  const { sourceBytes } = limits();
  return source.length > sourceBytes || new TextEncoder().encode(source).length > sourceBytes;
}

const most = (): string => count(limits().sourceBytes);

export const text = bilingual(
  {
    tooLong: () => `That is too long for the editor: a program may have at most ${most()} bytes.`,
    otherLanguage: (language: SourceLanguage) =>
      `This looks like ${LANGUAGE_NAMES[language]}, and only Python, Java, C++, JavaScript and TypeScript run here. Run it yourself, and give what it prints to Paste, which judges that.`,
    unavailable: (language: SourceLanguage) =>
      language === "python"
        ? "Python is too large for this one-file edition. Open the Boardwalk site that the file came from, or run “npm start” in the project."
        : `${LANGUAGE_NAMES[language]} cannot run on this page. Run it yourself, and give what it prints to Paste, which judges that.`,
    link: {
      tooLarge: () =>
        `This link’s code is too large, so it was not opened: a program may have at most ${most()} bytes.`,
      cutShort: () =>
        "This link’s source is cut short, so its code was not opened. Copy the whole link, or ask for it again.",
      damaged: () => "This link’s source is damaged, so its code was not opened. Ask for the link again.",
    },
  },
  {
    tooLong: () => `内容太长，编辑器放不下：程序最多 ${most()} 字节。`,
    otherLanguage: (language) =>
      `这看起来是 ${LANGUAGE_NAMES[language]} 代码，而这里只能运行 Python、Java、C++、JavaScript 和 TypeScript。请自己运行，再把输出交给“粘贴”来判断对错。`,
    unavailable: (language) =>
      language === "python"
        ? "Python 体积太大，单文件版里没有。请打开下载此文件的 Boardwalk 网站，或在项目目录运行“npm start”。"
        : `本页不能运行 ${LANGUAGE_NAMES[language]}。请自己运行，再把输出交给“粘贴”来判断对错。`,
    link: {
      tooLarge: () => `链接里的代码太大，没有打开：程序最多 ${most()} 字节。`,
      cutShort: () => "链接里的 source 被截断了，代码没有打开。请复制完整的链接，或请对方重发。",
      damaged: () => "链接里的 source 已损坏，代码没有打开。请对方重新发一次链接。",
    },
  },
);
