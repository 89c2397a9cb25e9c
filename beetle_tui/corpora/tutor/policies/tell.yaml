# A control for studies: any answer that falls short is followed by the right one.
name: tell
comments: []
practise_below: 0
rules:
  - when: [unclear]
    choose: {clarify: 1}
    because: The answer could not be read, which is no fault of the student's.
  - when: [row]
    choose: {prompt: 1}
    because: The row was right and the table has more.
  - when: [partial, stalled, wrong, irrelevant, off_topic, stuck, hint, frustrated]
    choose: {give_answer: 1}
    because: This policy tells the answer.
