# The tutor's wordings, model-written. It picks one that it has not used lately, and fills the {slots} from the facts.

# Students' own words for parts, which the tutor takes up when it restates their answers.
names:
  bulb: [light bulb, lightbulb, lamp, globe]
  battery: [cell]

# What an explanation is about, by the facts in its best answer. Each topic has a phrase, "rephrase_" and its name.
topics:
  paths: [closed, in_path, same_path, shares_path, own_path, paths, gap, bypassed]
  terminals: [connected, both_ends, same_state]
  current: [flows, splits, used_up, same_current, more_current, more_resistance]
  voltage: [shared_voltage, voltages_add, full_voltage, same_voltage, more_voltage, gap_reads]

phrases:
  # A right answer
  right: [Right., Yes., That's right., Exactly., Correct., Good., "Yes, that's it.", Quite right., Spot on.]
  right_at_last: [That's it., Now you have it., "Yes, that's it.", You got there., "Good, that's right."]
  built: [That does it., That works., "Yes, that does the job.", Nicely done.]
  row: [Right., Yes., Good., Correct.]
  echo: ["Yes, that's the answer to the last one.", "Right, that answers the last question."]
  term:
    - We say {ours} for {theirs}.
    - Our term for {theirs} is {ours}.

  # An answer that falls short
  partial:
    - Yes, {right}.
    - Right, {right}.
    - "Good so far: {right}."
    - You're right that {right}.
    - "That's part of it: {right}."
  stalled:
    - We agree that {right}, but there's more to it.
    - You've told me that {right}. Something is still missing.
    - It's true that {right}, but that isn't the whole answer.
  right_part: ["You're right that {right}.", "It's true that {right}."]
  false_part:
    - But you also said that {claim}, and that isn't so.
    - But look again at your claim that {claim}.
  false_claim:
    - You said that {claim}, but that isn't so.
    - Not quite. Check your claim that {claim}.
    - I took you to mean that {claim}, and that isn't right.
  true_but_beside:
    - It's true that {claim}, and there's a step more to it.
    - Yes, {claim}, but there's more to the reason.
  beside:
    - I understood that {claim}, which doesn't yet answer the question.
    - I took that to mean that {claim}. I need more than that.
  unmet:
    - Not yet. Make sure that {goal}.
    - Not there yet. Check that {goal}.
  wrong_row: [That row isn't right., Not for that row., Check that row again.]
  plain_wrong: [Not quite., That isn't it., Not this time., That's not right.]
  plain_partial: [That's part of it., You're on the right track.]
  plain_stalled: [There's more to it., Something is still missing.]
  plain_irrelevant: [I can't see the reason in that yet., That doesn't quite answer it yet.]
  plain_off_topic: [I couldn't match that to the question., I can't tell how that answers it.]
  misconception:
    - It's a common mistake to think that {idea}.
    - Many people think that {idea}, but it isn't so.
  restored: [I've put the circuit back as the question has it.]

  # Not understanding
  missed: ["Sorry, I didn't follow that.", I'm not sure what you mean., I couldn't quite make that out.]
  missed_words:
    - Sorry, I didn't follow {words}.
    - I'm not sure what you mean by {words}.
  rephrase: [Could you say it another way?, Could you reword it for me?]
  rephrase_paths:
    - "Can you say it in terms of paths? Useful words: closed, gap, same, different."
    - "Try saying what the paths are like: closed or with a gap, shared or separate."
  rephrase_terminals:
    - "Can you say it in terms of terminals? Useful words: connected, gap, state."
    - "Try naming the terminals: are they connected or separated, and in what states?"
  rephrase_current:
    - "Can you say it in terms of current? Useful words: more, less, the same, splits."
    - "Try saying what the current does, or the resistance."
  rephrase_voltage: ["Can you say it in terms of voltage? Tell me which parts get how much."]
  what_about: ["What about {part}?", "Go on: what can you say about {part}?"]
  meant_choice: ["Do you mean {choice}? Say yes, or give a number."]
  meant_claims: ["I didn't follow every word. Do you mean that {claims}?"]
  rephrase_simply:
    - Try one short sentence that names the parts you mean.
    - One plain sentence will do, with the parts named.
  menu: ["I'm not sure what you meant by {words}. Pick a number:", "What did you mean by {words}? Pick a number:"]
  none_of_these: [None of these]
  say_again: ["Sorry about that. Please say it again, or type it.", My mistake. Could you put it another way?]
  confirm_word: ["Did you say {heard}? Say yes, or no if it was {rival}.", "I heard {heard}, but it may have been {rival}. Which was it?"]
  confirm_extra: ["Did you say {heard}? Yes or no."]
  confirm_all: ["I heard {words}. Is that what you said?"]

  # Tactics
  keep_going: [Keep going., What else?, Go on., Tell me more.]
  keep_building: [Change something and see., Keep working at it.]
  retry: [Have another go., Give it another try., Try again.]
  hint: [Here's a hint., This may help., Here's a nudge.]
  another_hint: [Here's another hint., Try this., Here's a closer hint.]
  reading: ["Look at the reading again, then have another go.", "The reading can help here. Go over it, then try again."]
  try_it:
    - "See for yourself: {what}, or press Enter and I'll do it."
    - "Let's try it: {what}, or press Enter to have me do it."
  try_for_you: ["Let's try it. Press Enter, and I'll make the change.", "Let's see. Press Enter to have me set it up."]
  try_look:
    - The diagram now shows what happens. Look, then answer again.
    - Look at the diagram now. What do you see?
  try_row: ["Try the row you are on at the workbench, and tell me what you see.", "Set the circuit up for the row you are on. What do you see?"]
  try_meter: ["Use the meter: put its leads on each side of one part at a time, and compare the readings."]
  try_claim:
    - "Test it: {what} and watch what happens."
    - "The workbench can tell you: {what}."
  now_answer: ["So, what's your answer now?", What do you say now?, "Now that you've seen it, what's your answer?"]
  offer_answer: ["That's all the hints I have. Have a go, or say “tell me” for the answer."]
  give_answer: [Here's the answer., Let me tell you., I'll give you this one.]
  complete_answer: [Here's the whole answer., Let me finish it for you., Here it is in full.]
  expected_answer: [Here's the answer I was looking for.]
  give_solution: [Here's one way to do it., Let me show you one way.]
  give_solution_afresh: ["Here's one way, from the circuit as it started."]

  # The workbench
  tried: ["I've {done}."]
  tried_briefly: ["I've made that change.", "I've set that up."]
  metered: ["I've connected the meter to show it."]
  edited: ["You {done}."]
  edited_briefly: [Done.]
  meter_reads: ["The meter reads {volts}."]
  minus_sign: ["The minus sign only says which way round the leads are, so you can leave it out."]
  current_was: ["{now}. Before, it was {was} mA."]
  still_building: ["Keep going. You can also say “undo” or “hint”."]
  no_change: [It's like that already., That changes nothing.]
  command_examples:
    - This one needs a change to the circuit. Give me an order, such as “add a wire from 1 to 2” or “open X”.
    - I couldn't make a change out of that. Try words like “add a bulb from 2 to 3” or “remove bulb A”.
  no_circuit: [There's no circuit on the bench just now., This step has no circuit to change.]
  no_peeking: ["Make your prediction first, and then we'll try it.", No peeking yet! Tell me what you expect first.]
  locked_in_test: [The circuit stays as it is during the test., The workbench is locked until the test is over.]
  meter_only: ["Leave the parts as they are for now, and find the fault with the meter."]
  nothing_built:
    - You haven't changed the circuit yet. Use the workbench, or tell me what to change.
    - The circuit is still as it started. Make a change, or ask for a hint.
  undid_edit: [Undone., I've taken that change back.]
  undid_answer: [I've set that answer aside., "All right, that answer is withdrawn."]
  nothing_to_undo: [There's nothing to undo here. Say “back” for the step before.]

  # Other turns
  reassure: [That's all right., No problem., That's fine.]
  awaiting: ["Type your answer, or ask for a hint.", "Take your time. A guess is fine, or say “hint”."]
  awaiting_test: ["Type your answer, or “I don't know”.", "A guess is fine, and so is “I don't know”."]
  no_hurry: ["All right, take your time.", There's no hurry.]
  only_reading: ["There's nothing to answer yet. If a word is new to you, ask what it means."]
  help_explain: ["Explain it in your own words. A sentence is enough, and you can build it up over several turns."]
  help_short: [A word or two is enough here.]
  help_table: ["Answer one row at a time, or several at once."]
  help_measure: ["Move the meter's leads, as in “measure between 1 and 2”, then tell me your answer."]
  help_build: ["Change the circuit on the workbench, or type changes such as “add a switch” or “add a wire from 1 to 2”."]
  help_options: ["You can also say “hint”, “tell me”, “skip”, “back” or “lessons”, or ask what a term means."]
  help_test: ["This is a test, so there are no hints, but you can say “I don't know”, “skip” or “lessons”."]
  help_waiting: ["You can ask what a term means, or say “back” or “lessons”."]
  sympathy: ["I know, this can be hard going.", This one is tricky., "Sorry. Let's get this moving."]
  sympathy_again: [I hear you., "You can stop whenever you like: your place is saved.", Thanks for sticking with it.]
  social_hello: [Hello!, Hi there!]
  social_thanks: [You're welcome., Glad to help.]
  social_sorry: [No need to apologise., No harm done.]
  social_bye: [Goodbye for now. Your place is saved; say “quit” to leave.]
  social_other: [I'm only good at circuits., Circuits are all I know about.]
  unknown_term: ["{term} isn't in my glossary.", "I have no definition of {term}."]
  which_term: [Which word do you mean?]
  known_terms: ["You can ask about {terms}, for example."]
  understood: ["I may have misread you. I understood that {claims}."]
  understood_nothing: ["I may have misread you: I couldn't match your words to the question."]
  flagged: ["I've flagged it for a teacher to check, and it won't count against you."]
  already_right: [I marked your last answer as right.]
  no_grade: [I haven't marked anything wrong here.]
  dispute_in_test: ["I don't say what is right or wrong during a test, so nothing has been held against you."]
  once_more: ["Once more:", "Again:"]

  # Getting about
  welcome_back: [Welcome back.]
  left_off: ["Where we left off: {words}"]
  press_enter: [Press Enter to go on.]
  see_it: ["See it on the diagram, then press Enter."]
  skipped: [Skipped., "All right, we'll leave that one."]
  at_the_start: [This is the start of the lesson. Say “lessons” to pick another.]
  afresh: [Let's start this one afresh.]
  no_reading: [There's no reading for this one.]
  lessons: ["Pick a lesson by its number:"]
  no_lesson_picked: ["No lesson picked, so we'll carry on here."]
  staying: ["All right, we'll carry on here."]
  quit: [Goodbye. Your place is saved.]
  free_play: [Free play is a workbench of your own in the console. Your place here is saved.]
  next_lesson: ["Press Enter for “{title}”, or say “lessons” to choose."]
  course_over: [No lessons come after this one. Say “lessons” to go over any of it again.]

  # Tests and summaries
  pre_test: ["Hello! First, {count} quick puzzles, to see what you know already. It's fine to guess. To go straight to the lessons, say “skip the test”."]
  pre_test_comfort: ["You don't have to do these. Say “skip the test” to start the lessons, or “I don't know” to pass on this one."]
  post_test: ["Here are {count} questions, with no hints. You get your score at the end."]
  noted: [Noted., Thanks., Got it., Thank you.]
  passed: [On to the next., "We'll leave that one.", Let's move on.]
  no_help_in_test:
    - I can't help during the test. A guess is fine, and so is “I don't know”.
    - This one you must do alone, I'm afraid. Give your best guess.
  no_answers_in_test: [I can't give answers during the test.]
  test_comfort: ["Say “I don't know” to pass on this one, or “lessons” to leave the test."]
  lesson_over: ["That's the end of “{title}”."]
  test_over: [That's the end of the test.]
  score: ["You got {right} of {asked} at the first try."]
  test_score: ["You got {right} of {asked} right."]
  first_score: ["In the first test it was {right} of {asked}."]
  weak_skills: ["Worth another look: {skills}."]
  strong_skills: ["You have a firm grip on {skills}."]
