# Model-written runs of a student's acts, under the kind of reply that the tutor was waiting for. They seed the context
# model. Runs are split at "|" and at line ends.
explain: &question |
  answer | answer | answer | answer answer | answer answer | answer answer answer | answer | answer answer | answer
  answer hint answer | dont_know answer answer | answer answer dont_know give_answer | hint hint answer | answer
  define answer | repeat answer | answer dispute | answer answer frustration answer | dont_know dont_know give_answer
  command answer | command command undo answer | help answer | social answer | answer navigate | answer undo answer
  answer answer | answer | hint answer answer | answer answer dispute answer | dont_know hint answer | answer | answer
  answer answer answer give_answer | answer social answer | define define answer | frustration navigate | answer answer
predict: *question
identify: *question
table: *question
measure: |
  command answer | command answer | command command answer | answer | command command command answer | help command answer
  hint command answer | command answer answer | dont_know command answer | command undo command answer | define command answer
  repeat command answer | command answer dispute | frustration give_answer | answer answer | command answer | social navigate
build: |
  command done | command command done | command command command done | help command command done | command undo command done
  command done hint command done | dont_know hint command done | command command undo undo command done | repeat command done
  command done frustration give_answer | define command done | command done dispute | social command done | answer command done
  navigate | command answer
read: |
  done | done | done | done | yes | yes | done | define done | done | yes | repeat done | social done | help done | navigate
  command command done | done | answer done | no done | dont_know done | frustration navigate | done | yes | define yes
confirm: |
  yes | yes | yes | yes | yes | yes | no | no | no | no | answer | answer | repeat yes | dont_know | yes | no | undo | yes
free: |
  command command command undo command | help command command define command | command command undo undo command done
  command command command command navigate | social command command answer command | command command hint command navigate
