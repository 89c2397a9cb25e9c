# Draws the answer out of the student, with more help after each fruitless attempt.
name: adaptive
comments: [acknowledge, restate, point_out, misconception, terms]
patience: 4
practise_below: 0.9
rules:
  - when: [unclear]
    choose: {clarify: 1}
    because: The answer could not be read, which is no fault of the student's.
  - when: [row]
    choose: {prompt: 1}
    because: The row was right and the table has more.

  - when: [partial]
    forms: [explain]
    attempts_to: 0
    mastery_from: 0.6
    choose: {keep_going: 1, prompt: 2}
    because: The answer is right so far, and this student may well finish it alone.
  - when: [partial]
    choose: {prompt: 1}
    because: The answer is right so far, so ask for what is missing.

  - when: [wrong, stuck, frustrated]
    forms: [either_or]
    attempts_from: 2
    choose: {give_answer: 1}
    because: With two possible answers, another guess would teach nothing.
  - when: [wrong]
    forms: [either_or, predict]
    choose: {try_it: 1}
    because: A wrong prediction is best settled by seeing what happens.
  - when: [wrong]
    forms: [either_or]
    choose: {give_answer: 1}
    because: With two possible answers, another guess would teach nothing.
  - when: [wrong, irrelevant]
    after_correction: true
    choose: {retry: 1}
    because: The correction is help enough for one turn.
  - when: [wrong]
    forms: [measure]
    choose: {try_it: 1}
    because: The meter can settle it.
  - when: [wrong]
    forms: [explain, table]
    attempts_to: 1
    choose: {try_it: 1, vague_hint: 1}
    because: The simulator can test the false claim, or a small hint may be enough.
  - when: [stuck, irrelevant]
    forms: [explain]
    attempts_to: 1
    mastery_to: 0.5
    choose: {reading: 1, vague_hint: 2}
    because: The skill is still weak, so the idea itself may need going over.

  - when: [frustrated]
    attempts_from: 2
    choose: {give_answer: 1}
    because: The student is frustrated and has already tried.
  - when: [frustrated]
    choose: {specific_hint: 1}
    because: The student is frustrated, so go straight to the most useful hint.

  - when: [off_topic]
    attempts_to: 1
    choose: {retry: 1}
    because: That was not an attempt at the question.
  - when: [stalled]
    forms: [explain]
    attempts_to: 1
    choose: {prompt: 1}
    because: Nothing new was added, and the missing part has not been asked for yet.

  - when: &needs-help [partial, stalled, wrong, irrelevant, off_topic, unclear, stuck, hint]
    choose: {vague_hint: 1}
    because: The least help that might be enough comes first.
  - when: *needs-help
    choose: {specific_hint: 1}
    because: A vaguer hint was not enough, or there is none.
  - when: [wrong, stuck, hint, unclear]
    choose: {try_it: 1}
    because: The hints are used up, and the simulator can show it.
  - when: *needs-help
    choose: {reading: 1}
    because: The hints are used up, and the reading covers this.
  - when: [hint]
    choose: {offer_answer: 1}
    because: The student asked for a hint, not for the answer, so ask before giving it.
  - when: [stalled]
    forms: [build]
    choose: {retry: 1}
    because: Building takes trial and error.
  - when: [stalled, wrong, irrelevant]
    attempts_to: 1
    choose: {retry: 1}
    because: There is no help to give, but one more attempt is fair.
