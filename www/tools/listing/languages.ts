// The languages of the listings, by their names in a link.

export const LANGUAGES = {
  python: { label: "Python", file: "solution.py" },
  java: { label: "Java", file: "Solution.java" },
  cpp: { label: "C++", file: "solution.cpp" },
  javascript: { label: "JavaScript", file: "solution.js" },
  rust: { label: "Rust", file: "solution.rs" },
};

export const CODE_LANGUAGES = Object.keys(LANGUAGES) as (keyof typeof LANGUAGES)[];
