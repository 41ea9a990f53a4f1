// Package read understands what people type and what models write: hands, answers, and whole responses.
//
// An answer is scanned into tokens and parsed into statements, which package judge takes. Reading never stops at a
// fault, and never asks whether an answer is right. A response is first narrowed to the passage that holds its answer.
// Its words are then read as terms from one vocabulary, which say whether that answer was really given.
package read
