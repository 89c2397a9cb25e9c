# Model-written utterances for measuring only, none of them in examples.yaml. Some are misspelt or as spoken.
answer: |
  B and C I reckon | only the bottom one | 4.5 | one and a half volts | they'd both be dark | its a short circut | stays lit
  becuase the swich is open | uh it's it's not connected to the to the battery | the loop isnt whole | no current gets there
  could it be the wire? | not sure, perhaps C is broken | opening Y only cuts off B | close X and the battery shorts
  it's wrong because nothing limits it | they get the same amount | you can tell from the reading | yes since they share a loop
  I tested each one until I got a voltage | exactly as bright | second and third | it would explode | no bulb in the way
  it lets it through
help: |
  how do i work this thing | what keys can I use | what am I allowed to say | how do I record my voice | hlep
  show me the commands | how can I connect a wire | what do i type | I can't see how to move the leads | how do I exit
  what should my answer look like | is there a list of shortcuts | um how do I do this on the keyboard | what are the controls
  can you show the instructions | how do I turn off the sound | what am I meant to be doing | do I just type it in
  how does the simulator work | which button is for talking
hint: |
  hnit | gimme some hints | may I have a small clue | i could do with a pointer | can u help me a bit | small hint pls | im stuck here
  uh can I get a a hint | steer me in the right direction | what should I be looking for | is there another hint | one more clue
  help me get started | what have I missed | could you give me some help on this one | a tiny hint would be nice
  am I getting warmer | I need a tip | how do I approach this | give me a hint about which bulb
repeat: |
  repaet | say that once more | sorry, what was the question | could you ask that again | i didnt hear | come again please
  what did u just say | read that out again | wait what | can you say it slower | I missed the question | beg your pardon
  one more time please | please repeat what you said | show that question once more | can you word it differently
  uh what was it you asked | I didn't quite catch it | repeat it | what's the question
dont_know: |
  i dont no | i realy dont know | no idea at all | dunno mate | I haven't a clue | not too sure | i cant recall | I'm so confused
  uh I I just can't say | I have absolutely no idea | couldn't say | i dont get this | I am lost here | i don't know why it does that
  that's beyond me | honestly not sure | idk sorry | I can't figure this one out | I do not understand this at all | i dont konw
give_answer: |
  tell me teh answer now | just give me the solution | whats the anser | ok what's the right one | please show me the correct answer
  i giv up | can you just tell me | I quit trying, tell me | answer it yourself | reveal it | what would the right answer be
  let me have the answer | uh just just tell me what it is | show me the finished circuit | I'd like the solution please
  tell me already | fine, what is it | say the answer | skip the hints and give me the answer | what did you want me to say
define: |
  what's voltage anyway | wat is a terminl | what does gap mean | what is an electrical state exactly | define parallel please
  what do you mean by short circuit | can you tell me what current is | explain closed paths | whats a multimeter
  uh what's a what's a filament | I don't know what series means | meaning of terminal | what are volts | what is resistance again
  remind me what a short is | what does damaged mean | what's the definition of a circuit | what is a lead | what's that word mean
  could you explain what polarity is
frustration: |
  this is so stupid | i hate this thing | ughhh | you are really annoying | this is hopeless | im terrible at this | so pointless
  oh for god's sake | I'm sick of bulbs | this is way too hard | what a stupid question | you're the worst | i dont care anymore
  why is this so difficult | stop asking the same question | this is boring me to death | I'm never going to understand | piss off
  useless program | I've had enough of this
dispute: |
  thats what i just said | but that's what I put | I literally said that | my answer was fine | I was correct | you graded that wrong
  why did you mark that wrong | I already wrote that | that means the same thing | no I got it right | you misunderstood my answer
  that's unfair, I said it | I should have got that one | i disagree with you | I did say the battery | that ought to count
  you didn't hear me properly | how was I wrong | uh no that's that's what I told you | my answer says the same
social: |
  hello there | hey beetle | morning | thanks so much | thank u kindly | how are you today | are you an AI | what are you called
  hahaha | see ya | sorry my bad | do you like football | I have two cats | that's cool | you're nice | know any jokes
  what's for dinner | this is great | give me a second | goodbye for now
navigate: |
  skip this one please | can I have the next question | go back one | take me to the menu | lesson four | start from the top
  I'd like to stop now | exit please | go to the lesson about gaps | let me see the reading | free play please | qiut
  can we do a different lesson | uh let's let's move on | back to the previous one | I want to try the sandbox | restart please
  open lesson 2 | I've got to go now | show me all the lessons
undo: |
  undo this | udno | please take that back | put it back the way it was | cancel what I just said | oops didn't mean to
  revert my last change | can I undo | go back to how it was before | forget my last answer | ignore what I typed | scratch that one
  uh undo undo that one | reverse it | that was a mistake | I clicked the wrong thing | change that back | undo the last thing I did
  never mind that | I want to take my answer back
command: |
  open up switch Z | could you please close switch X | flip switch why | opne y | burn out bulb bee | fix A please | take bulb C out
  add a second bulb | put a wire between one and three | connect terminal 2 to the positive terminal | measure from one to four
  mesure across B | uh just close close switch Z | move the red probe to 5 | turn off Z | remove switch X and add a wire from 1 to 2
  what's the voltage across bulb C | let's put a switch in series with B | now break A | close X and Y
done: |
  im done here | finished it | ok I've read it | I think it's ready | check this please | all finished | continue please | lets keep going
  ready now | is my circuit right | i understand now | okay go on | that's my circuit | I've done it | dnoe | got that
  uh I'm I'm finished now | try it now | I'm ready for more | next page
yes: |
  yess | yeah sure | yep that's right | yes indeed | ok yes | sure, go ahead | uh yeah I did | that is quite correct | yes it's what I said
  okay sure thing | alright then | yeh | of course yes | sounds fine | yes do that | definitely yes | right yes | ok please | I do | yes ok
no: |
  nooo | nope sorry | no not that | nah thanks | uh no sorry | no I did not say so | not right now | no that isn't the one | I'd prefer not to
  no don't | not just yet | nah I'm good | no not really | no I don't want to | hell no | I really don't think so | no, not at all | nop
  not today | no it's not
