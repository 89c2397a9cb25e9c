"""Takes simulated students through the whole course and audits every reply.

python benchmarks/simulated_students.py [--answers train.jsonl] [--seeds 3] [--show STUDENT --lesson ID]
"""

import argparse
import sys
from collections import Counter, defaultdict
from pathlib import Path
from statistics import fmean, median

import msgspec

from beetle_tui.analysis.simulated_runs import audit, take_course, take_question, transcript
from beetle_tui.analysis.simulated_students import STUDENTS, replaying
from beetle_tui.course.loader import load_course
from beetle_tui.language.answers.corpus import read_answers
from beetle_tui.tutor.policy import load_policy


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--answers", type=Path, help="real answers to replay, with `question` and `text`")
    parser.add_argument("--course", type=Path)
    parser.add_argument("--policy", default="")
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--show", metavar="STUDENT", help="print this student's dialogue")
    parser.add_argument("--lesson", default="")
    args = parser.parse_args()

    course, policy, students = load_course(args.course), load_policy(args.policy), dict(STUDENTS)
    answers, histories = defaultdict(list), defaultdict(list)
    if args.answers:
        for answer in read_answers(args.answers):
            answers[answer.question].append(answer.text)
            histories[answer.question, answer.user].append(answer.text)
        students["real"] = replaying(answers)
    if args.show:
        print(transcript(take_course(course, policy, students[args.show], lesson=args.lesson)))
        return 0

    print("| Student | Turns | Questions | Answers given away | Final mastery | Largest state, bytes | Faults |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    all_faults = []
    for name, student in students.items():
        runs = [take_course(course, policy, student, seed, args.lesson) for seed in range(args.seeds)]
        outcomes = [exchange.outcome for run in runs for exchange in run]
        faults = [fault for run in runs for fault in audit(course, run)]
        questions = fmean(len({exchange.outcome.question for exchange in run} - {""}) for run in runs)
        told = sum("give_answer" in outcome.moves for outcome in outcomes) / len(runs)
        mastery = fmean(fmean(run[-1].outcome.state.mastery.values() or [0]) for run in runs)
        size = max(len(msgspec.json.encode(outcome.state)) for outcome in outcomes)
        turns = len(outcomes) / len(runs)
        print(f"| {name} | {turns:.0f} | {questions:.0f} | {told:.0f} | {mastery:.2f} | {size} | {len(faults)} |")
        all_faults += faults
    if histories:
        runs = [
            take_question(course, policy, name, texts) for (name, _), texts in histories.items() if course.find(name)
        ]
        faults = [fault for run in runs for fault in audit(course, run, to_the_end=False)]
        replies = [exchange.outcome.feedback for run in runs for exchange in run]
        words = sorted(len(reply.split()) for reply in replies)
        print(f"\nEvery real answer in turn: {len(replies)} turns, {len(set(replies))} different replies,", end=" ")
        print(f"median {median(words):.0f} words, longest {words[-1]}, {len(faults)} faults")
        all_faults += faults
    for (kind, question, said), count in Counter((f.kind, f.question, f.said) for f in all_faults).items():
        print(f"{kind} at {question}, {count} times, after {said!r}", file=sys.stderr)
    return bool(all_faults)


if __name__ == "__main__":
    sys.exit(main())
