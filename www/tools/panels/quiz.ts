// "Predict, then see": the course of a quiz, and the score. Each problem supplies the questions.

import { html, type TemplateResult } from "lit-html";
import { seek } from "../../player/actions/playback.ts";
import { latest, type Panel, type Run, type Stage } from "../../player/problem.ts";
import { bilingual } from "../../player/settings.ts";
import { redraw } from "../../player/state.ts";
import { action } from "../../player/ui/controls.ts";

const text = bilingual(
  {
    intro: "Press play, and the run stops to ask what happens next.",
    over: "No question is left in this run. Go back to the start, or change the input.",
    ask: "Next question",
    see: "See it happen",
    score: (right: number, asked: number) => html`Score: <b>${right} of ${asked}</b>`,
    right: "✓ Right.",
    wrong: "✕ Not quite.",
  },
  {
    intro: "点击播放，程序会在关键处停下，请你预测接下来会发生什么。",
    over: "后面没有问题了。可以回到开头，或者换一组输入。",
    ask: "下一题",
    see: "看看实际过程",
    score: (right, asked) => html`得分：<b>${right} / ${asked}</b>`,
    right: "✓ 答对了。",
    wrong: "✕ 不对。",
  },
);

export interface Question<Guess> {
  /** Where it is asked, and where its answer has happened. */
  step: number;
  answeredAt: number;
  isRight(guess: Guess): boolean;
  /** The board and the sentence: the question, or once there is a guess, the explanation. */
  stage(guess: Guess | undefined, answer: (guess: Guess) => void): Stage;
  controls(answer: (guess: Guess) => void): TemplateResult;
}

/** By question, whether the first try was right. It lasts for the visit. */
const results = new Map<string, boolean>();

/** `questionFrom` gives the first question at or after a step. */
export function quiz<Guess>(run: Run, questionFrom: (step: number) => Question<Guess> | undefined): Panel {
  const coming = latest(questionFrom);
  const following = latest((step: number) => (step < run.lastStep ? questionFrom(step + 1) : undefined));
  const askedAt = (step: number): Question<Guess> | undefined =>
    coming(step)?.step === step ? coming(step) : undefined;
  let given: { question: Question<Guess>; guess: Guess } | undefined;
  const guessFor = (question: Question<Guess>): Guess | undefined =>
    given?.question === question ? given.guess : undefined;
  const answerer =
    (question: Question<Guess>) =>
    (guess: Guess): void => {
      const key = `${Object.values(run.fields)} ${question.step}`;
      if (!results.has(key)) results.set(key, question.isRight(guess));
      given = { question, guess };
      redraw();
    };

  function body(step: number): unknown {
    const question = askedAt(step);
    if (!question) return html`<p class="prose">${coming(step) ? text().intro : text().over}</p>`;
    const guess = guessFor(question);
    if (guess === undefined) return question.controls(answerer(question));
    const right = question.isRight(guess);
    return html`<p class="bar"><b class="judgement ${right ? "safe" : "bad"}">${right ? text().right : text().wrong}</b>
      ${action(text().see, () => seek(question.answeredAt))}</p>`;
  }

  const panel: Panel = {
    controls: (step) => panel.view(step),
    stopAfter: (step) => following(step)?.step,
    stage(step) {
      const question = askedAt(step);
      return question?.stage(guessFor(question), answerer(question));
    },
    view(step) {
      const next = following(step);
      return html`<div class="stack quiz">
        <div class="bar">${action(text().ask, next && (() => seek(next.step)), "primary")}
          <p class="score">${text().score([...results.values()].filter(Boolean).length, results.size)}</p></div>
        <p class="echo" aria-hidden="true">${panel.stage?.(step)?.sentence(step)}</p>
        <div aria-live="polite">${body(step)}</div>
      </div>`;
    },
  };
  return panel;
}
