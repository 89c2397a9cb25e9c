# Model-written utterances of each act, split at "|" and at line ends. The shipped model is fitted to these:
# after a change, run `python -m beetle_tui.analysis.acts_fit`. No student said any of them.
answer: |
  go out | go off | come on again | stay on | stay lit | turn off | turn on | light up | burn out | get dimmer | stop | close
  you can't tell from that | there's no way to tell | it depends on the switch | not enough to go on | flow stops | drop to zero
  this is a short | this is broken | this is not safe | this is open | this is hot | this is dead | wrong | it's too risky
  a difference of charge | the state of a terminal | an amount of energy | the gap between the two ends | a kind of force
  A | B | c | A and C | a and b | b, c | A B and C | only B | just A | both | both of them | neither | neither one
  none | none of them | all of them | all three | all | every bulb | the first one | the second | the last one
  the other one | the top one | the one on the left | the right one | the middle bulb | X | switch Y | x and z | not B
  all but C | everything except A | 1 | 2 | 3 and 4 | 0 | zero | 1.5 | 1.5 volts | three volts | 0.75 v | about 3
  half | half of it | twice as much | number two | option 3 | between 2 and 3 | terminal 4 | 1 and the positive | on
  off | lit | unlit | dark | out | open | closed | brighter | dimmer | dim | bright | the same | same | different
  equal | more | less | higher | lower | it stays the same | no change | nothing | nothing happens | nothing changes
  nothing at all | true | false | never | always | sometimes | series | parallel | in parallel | a short | shorted
  short circuit | a gap | broken | burnt out | damaged | dead | incomplete | connected | not connected | separated
  positive | negative | voltage | current | the battery | a wire | and the battery | with the battery | also B
  the battery too | its own | one | two | two paths | on off on | lit, dark, lit | A on B off | X open Y closed
  switch X open | open switch | closed switch | an open switch | open circuit | open loop | close path | closed loop
  burned out bulb | broken bulb | bad bulb | it is open | it's closed | its off | they are on | it goes out
  it lights up | it will turn on | it turns off | they go out | it won't light | it would stay lit | it doesn't work
  it won't work | it works | it would work fine | it stops | it stops working | it gets hot | it will overheat
  it drains | it goes flat | it breaks | it dies | it blows | that is unsafe | it's bad for it | it is not right
  that one is wrong | the drawing is wrong | it is incorrect | invalid | it is built wrong | this one is fine
  it's okay because there's a bulb | it is good | it's no good | harmful | it does | it doesn't | it will
  it will not | they do | they don't | it is | it isn't | it was | they are not | it can't | there is
  there isn't one | there are none | there's nothing there | it has none | no effect | no difference | no reading
  no light | no power | no path | no bulbs | no battery | no voltage at all | not lit | not on | not the same
  not in its path | it doesn't matter | the order makes no difference | it has no job | it does nothing
  it isn't needed | it matters | it controls both | they share it | they depend on each other | they are independent
  each has its own | one after another | they touch | they aren't touching | they are apart | they're joined up
  it is cut off | it was skipped | it gets bypassed | it is used up | it splits | it goes round | it can't get through
  it has nowhere to go | it can still get back | it needs a way back | something is missing
  something is broken in between | that's where the break is | the problem is there | the fault is in B
  you found the bad one | you know that it's broken | it tells you where the gap is | for the same reason
  same as before | like the last one | the same as with terminal 3 | as above, they are joined | because it is
  because it's not | because of X | cause its open | since they match | so it lights | if it's closed
  when both are shut | only if Y is closed too | as long as it's in the loop | unless there is a gap
  whenever it is on | yes it is | yes it will light | yes because the path is closed | yes, both
  yes they are connected | yeah it stays on | no it won't | no it's off | no because there is a gap | no, only A
  no they are separate | nope it goes out | I think B | I think it's off | i think they are connected | maybe A
  maybe it's a short? | probably both | I guess 1.5 | is it B? | is it because of the gap? | is it zero
  would it be brighter? | a closed path? | not sure but I think it's open | I don't know, maybe the switch is open
  no idea, B? | dunno, because there's a gap i guess | I'm not certain but they look connected
  I don't think it will light | I don't think they are connected | I would say C | my answer is A
  the answer is 3 volts | my guess is both | I predict it goes out | I believe it's parallel | I got 1.5
  I measured zero | it reads 0 | the meter says 3 | I saw it go out | I noticed that B stayed on
  I looked for the gap | I checked which ones were in the same path | I followed the wire round
  I thought it was closed | I picked the one with a voltage across it | I chose them because they share a path
  I knew because the reading changed | I opened X and it went out | when I closed Y it came on
  I took out A and B stayed lit | I got a reading there | I meant bulb B | sorry, I mean it's closed
  actually it's off | no wait, A and C | oops, the negative one
  I said the path is closed and it has the battery in it | like I said, there is a gap between them
  opening the switch makes a gap | opening X breaks the loop | closing Y completes the path
  removing a bulb leaves a hole | open switch X makes a gap in the path | open switch means no path
  open switches create gaps | close switch gives a path | if you open X the bulb goes out
  if you close the switch it lights | when you remove A the others stay on | you have to close the switch
  you need to connect both ends to the battery | you would measure across each bulb | open X and A goes off
  close Y and both will light | burn out A and the rest go dark | add a bulb and they get dimmer
  measure of how different two terminals are | measuring shows where the gap is
  a measurement of the difference in states | the switch is open | switch Y is not in A's path
  X controls A but not B | Z has no effect on it | Y only affects B
  bulb A is still in a closed path with the battery | there is a gap in its path | the path is not closed any more
  A and C are each on a loop of their own | they are all on one path | B is on another branch | both are in one loop
  the two terminals are in different states | both leads touch the same side | one is positive and one is negative
  terminal 2 is joined to the minus end | 3 is cut off from the plus side | nothing separates them
  a gap lies between them | voltage is how different the states of two terminals are | voltage means there is a gap
  a short is a loop with no bulb | a gap means it can't light | that means they are connected
  it means the bulb is fine | zero means no difference | the battery is in a loop with no bulb
  the wire goes straight from one end to the other | the battery will be damaged
  the electricity can't get to the bulb | current flows through both | the energy is shared | power runs out before B
  the first bulb uses up the current | one wire is enough | the battery always gives the same amount | it's closer
  a chemical reaction keeps them apart | each end has to touch a different terminal
  it needs a battery and a full circle | the bulb is burned out so the loop is broken | the others go out too
  the rest stay on | the next one goes out | what matters is whether they share a path
  where the switch is doesn't matter | how it is drawn makes no difference | it helps the current get round
  it gives the bulb power | it shows the difference | it goes back to the battery
  start at the battery and follow the wire | it skips the bulb | it stops the flow | it continues
  it finishes the loop | the left side is not hooked up | they were on before | it was already lit | it never went off
  it comes on again | the reading is the same as the last one | the reading was zero
  the first reading with a voltage is next to the fault | qwrtp | zxcvb nm | hjkl | aaaa | the | because | it | and
  they | so | this is risky | that could start a fire | it's a hazard | not safe | it is faulty | it's useless then
  it fails | it is wrong | that is the wrong way round | this one is correct | incorrect
  it's right because it has a gap | good | bad | working | not working | the first is wrong and the second is right
  I think that one's broken | it would be a mistake to join them | it's the problem | I used the meter
  I counted the paths | I just guessed B | I remembered the rule | I could see that it was lit | I tried it and it lit
  I don't see a gap | I can't see any path | I didn't get a reading | I did not find any voltage | I'm sure it's off
  I know it is closed | you can't have a gap | you get zero | you see a number | you look for the reading
  you know there's a break | you add them up | move the lead along until it changes
  keep measuring until you get a voltage | check whether they share a path | look for a gap
  take one out and see if the other goes off | see which ones stay on | find where it stops | follow it round
  trace the path | it's the same question | same thing happens | the same again | same idea | the opposite
  the other way round | the reverse | more light | less of it | the next bulb | the previous terminal | at the start
  at the end | before it | after it | back to the start | it has no reason to | it has no way to | no role in it
  no part to play | not involved | unrelated | irrelevant to it | unaffected | switch Z only | bulb C
  bulbs A and B | X Y and Z | terminal one | wire | switch | bulb | gap | path | battery | volts | X is open
  Y closed | A lit | B burned out | A's path | X off Y on | it's X | must be C | has to be the battery | surely A
help: |
  what can you do | what sort of things can I ask | what are you for | what kinds of things do you understand
  help | help please | I need help with the controls | how does this work | how do I use this | what can I do
  what can I say | what can I type here | what are my options | what are the commands | list the commands
  show me the keys | instructions | which keys do I press | what do I press | how do I answer | how do I talk to you
  how do I use the microphone | how do I turn the voice off | how can I mute you | how do I flip a switch
  how do I add a wire | how do I move the meter | how do I measure something | how can I change the circuit
  how do I quit | how do I save | how do I skip a question | what am I supposed to do | what do I do now
  what should I do here | what do you want me to do | what now | what kind of answer do you want
  am I meant to type or speak | do I write a whole sentence | should I type the letter | where do I type
  I don't know how to use this program | I don't know what to press | I can't work out the controls
  how does this program work | explain the controls | show help | open the help | keyboard shortcuts | commands
  options | user guide | is there a manual | can I use the mouse | can I speak instead of typing
  how do I get to the workbench | what is this screen for | what does F2 do | how do I enter my answer
  what do I do next | how do I play | usage | how do you remove a part | show me how to use the simulator
  what are you able to do | I need instructions | controls | how do I undo | how do I go back
  what format should the answer be in | how do I make the text bigger | help menu | help me use this
  I need help using Beetle | how do I type my answer | how do I speak my answer | how do I open a switch
  how do I remove a wire | how can I see the lessons | how do I stop | how does the meter get moved
  how am I supposed to answer | what can I ask you | what commands are there | what do the keys do
  which key flips it | what button do I use | show the options | show the shortcuts | show me the controls
  tell me the commands | give me the instructions | where are the instructions | manual | what do I have to do
  what am I to do with this | what's the task | what are the rules | how does this app work | how to use
  am I supposed to click something | do I have to speak | should I answer with a number | do I press enter
  help me with the keys | I don't know what to do | I don't know how to add a bulb | I can't find how to measure
  I'm not sure what I'm meant to type
hint: |
  can you explain | can you explain more | explain a bit more | could you explain it a little
  hint please | give me a hint
  hint | a hint | can I have a hint | could I get a hint please | I need a hint | any hints | another hint
  one more hint | a bigger hint | a better hint please | next hint | more hints | got a hint for me | clue
  give me a clue | a little clue please | any clues | can you give me another clue | tip | any tips | give me a tip
  nudge me | I need a nudge | give me a push in the right direction | point me the right way | can you get me started
  where do I start | where should I begin | where should I look | what should I look at | what should I think about
  what am I missing | what did I leave out | what else do you need | what's missing from my answer | am I close
  am I on the right track | help me | help me out | help me with this one | can you help me with this question
  I need some help with this | a little help | I could use a hand | give me a hand | I'm stuck | stuck
  I am stuck on this | I'm stuck, can you help | walk me through it | guide me | break it down for me
  can you make it easier | narrow it down | don't tell me the answer, just a hint | help but don't give it away
  give me something to go on | any suggestions | I don't know, give me a hint | not sure, can I have a clue
  a hint about the switch | give me a hint about the path | how should I think about it | how do I figure this out
  how would I work that out | tell me a bit more | some guidance | more help | I need more information
  can you assist me | I'd like some advice | what was wrong with my answer | hints | give hint | give me another hint
  I want a hint | I'd like a hint | I need another clue | a clue please | can I get a clue | just a hint
  only a small hint | some kind of hint | a more specific hint | do you have a hint | is there a clue | show me a hint
  hint me | tell me a hint | can you hint | a hint would help | I need more of a clue | a pointer please
  any pointers | any advice | I need help | can you help me | please help me | could you help | I need some help
  help me understand this one | help me think | I'm really stuck | still stuck | I got stuck
  I'm stuck on this question | I'm struggling with this one | give me some help | what else | what else is there
  what more do you want | what am I forgetting | what did I miss | which part is missing | is that close
  which part should I look at | what should I focus on | where do I look | get me going | lead me to it
  give me an idea | how do I solve this | how do I work it out | how can I tell | how would I know | what's the trick
  can I have an example
repeat: |
  I need you to repeat it | I'd like it repeated | I want to hear it again | tell me what you said just now
  what did you say
  repeat | repeat that | repeat please | repeat the question | can you repeat that
  could you repeat the question please | say that again | say again | say it again please
  can you say that one more time | again | again please | once more | one more time | come again | pardon | pardon me
  sorry what | what | huh | eh? | excuse me? | what was that | what did you just ask | what was the question
  what's the question again | what were you asking | I didn't hear you | I didn't catch that | I missed that
  I couldn't hear the question | sorry I wasn't listening | I forgot the question | remind me of the question
  ask me again | ask it again | read it again | read the question out | show the question again | show me the question
  can I see the question | can I hear that again | replay that | play it again | run that by me again
  go over that again | what was the last part | say that more slowly | slower please | too fast | rephrase that
  can you rephrase the question | put it another way | say it differently | reword it please | restate it
  which question are we on | where were we | what was I meant to answer | the question please
  tell me the question again | I lost the question | you cut out | I didn't get the last bit | what are you asking
  which bulb did you say | repeat it please | please repeat | repeat question | repeat the last thing
  repeat yourself | would you repeat it | repeat the hint | say it again | say that over | please say it once more
  can you say the question again | could you read it to me again | read question | question again
  the question again please | show question | ask the question once more | can you ask me that again | tell me again
  what was it again | what was that again | what did you ask me | what's that you said | what is it you're asking
  you said what | sorry? | I beg your pardon | say what | what's that | sorry I didn't hear that
  I did not catch the question | I couldn't hear you | I can't hear you | I wasn't paying attention
  I missed what you said | didn't catch it | I forgot what you asked | rephrase | rephrase it | say it in other words
  ask it another way | can you say it more simply | speak more slowly | slow down
dont_know: |
  I don't know | I have no idea
  don't know | dunno | I dunno | idk | dk | I do not know that | I really don't know | I honestly don't know
  I just don't know | I don't know why | I don't know this one | I don't know the answer | I don't know how
  still don't know | I don't know what to say | I don't know what else | I don't know how to explain it
  I don't know, sorry | no idea | I've no idea | I have no idea why | not a clue | I have no clue
  I haven't got a clue | clueless | no clue at all | haven't the foggiest | not the faintest idea | beats me
  who knows | search me | your guess is as good as mine | shrug | not sure | I'm not sure | I am not really sure
  not sure why | unsure | I'm uncertain | not certain | hard to say | I can't tell | I can't say | I couldn't tell you
  I can't remember | I don't remember | I forget | I've forgotten | I can't think of anything | I can't think
  nothing comes to mind | my mind is blank | I'm drawing a blank | I've got nothing | I can't figure it out
  I can't work it out | I can't explain it | I can't answer that | I wish I knew | I never learned this
  I don't understand | I don't get it | I don't understand the question | I don't follow | I don't see why
  I'm confused | I'm lost | totally lost | confused | this is confusing | I'm stumped | it makes no sense to me
  I'm puzzled | ? | ??? | hmm | that's all I know | that's all I can think of | I don't know any more
  I don't know which bulb | no idea why it's off | I don't know what the voltage is | I'm not sure which switch
  I don't understand this circuit | I don't know anything | no clue | I've got no clue | no idea sorry
  really no idea | absolutely no clue | not the slightest idea | no earthly idea | I'm not too sure | not sure at all
  not quite sure | I'm really not sure | I am unsure | not sure about this one | not sure what happens
  I wouldn't know | I didn't know | how should I know | I don't even know | I don't really know | I don't know yet
  I don't know what happens | I don't know which | I don't know the reason | I don't know what you want
  I don't know the rest of it | I don't recall | can't remember it | I forgot it | can't think why | I can't guess
  no guess | I couldn't guess | I don't get this one | I still don't get it | I still don't understand
  I don't understand why | I don't understand you | don't understand | I'm very confused | I am still confused
  you've lost me | I'm baffled | that doesn't make sense | it's a mystery to me | I'm blank | I don't have an answer
  I have no answer | I've no explanation | I don't have a clue | I don't have any idea | iono | dno
give_answer: |
  tell me the answer
  just tell me | tell me | just tell me the answer please | give me the answer | give answer | the answer
  answer please | show me the answer | show answer | show the solution | what's the answer | what is the right answer
  so what is it | what is it then | well which is it | what's the correct answer then | reveal | reveal the answer
  solution | can you tell me the answer | can I have the answer | could you just give it to me
  can I see the solution | you tell me | I want the answer | I need the answer | I'd like to see the answer
  let me see the answer | just say it | spill it | I give up | give up | I give in | I surrender
  ok I give up, what is it | I'm giving up on this one | you win | I don't know, just tell me
  no idea, what's the answer | I can't do it, show me | no more hints, just the answer | stop hinting and tell me
  enough clues, what is it | solve it for me | do it for me | answer it for me | you do it | build it for me
  show me how it's done | show me | just show me | explain the answer | tell me why | just explain it to me
  what should I have said | what were you looking for | what was the answer | what answer did you want | give it away
  put me out of my misery | spoil it | tell me which bulb it is | tell me what the right one is | go on, tell me
  why is it then | answer | the answer please | tell the answer | show me the right answer
  give me the correct answer | what is the solution | give the solution | just give me the answer
  please tell me the answer | can you show me the answer | would you tell me what it is | tell me what it is
  I want to know the answer | I just want the answer | can I just get the answer | show it to me
  let's see the solution | give it to me | what's the real answer | what is the correct one | which one is right then
  what is it really | then what is it | so what's the reason | I give up on this | I'm giving up | fine I give up
  I admit defeat | I can't get it, tell me | I'm stuck, just give me the answer | tell me the solution
  tell me the reason | reveal the solution | just reveal it | solve it | you answer it | what do you want me to say
define: |
  can you tell me the definition of a node | I need the meaning of a word | look up the word for me | I want a definition
  what is a junction | what is a milliamp | what is bypassing | what is separation | what's copper | what is a coulomb
  what is tungsten | what is intensity | what is a schematic | what is connected mean | what is conduction | what's a rheostat
  explain gaps | explain open paths | explain electrical states | explain burned out | describe voltage
  what is voltage
  what's a terminal | what is a closed path | what is a short circuit | what are electrical states | what's current
  what is a gap | what are terminals | whats a battery | what is an open switch | what is a burned out bulb
  what does series mean | what does parallel mean | what does closed mean | what does open mean here
  what does lit mean | what does in series mean | what does burned out mean | what does affect mean
  what does shorted mean | what does V stand for | what do you mean by path | what do you mean by a gap
  what do you mean by connected | what is meant by electrical state | define voltage | define a closed path
  define short | please define resistance | can you define terminal | definition of gap
  give me the definition of current | meaning of parallel | what's the meaning of polarity | voltage definition
  gap meaning | explain voltage | explain what a terminal is | can you explain short circuits | explain the word state
  explain series to me | tell me what a gap is | tell me about voltage | remind me what a closed path is
  what was a terminal again | voltage means what | I don't know what voltage is | I don't know what a terminal means
  I forgot what parallel means | what exactly is a volt | I don't understand the word component
  I'm not sure what closed path means | never heard of a multimeter | a terminal is what | what's a voltmeter for
  what does a switch do | what does the battery do | how does a meter work | what counts as a path
  what's the difference between series and parallel | how is voltage different from current
  is voltage the same as current | what does that mean | what does that word mean | what's that symbol
  what does this symbol mean | look up circuit | glossary | show the glossary | what is a diagram
  what is a prediction | what does bypass mean | what is electricity | what is a bulb | what is a switch
  what's a volt | what is a circuit | what's an ohm | what is charge | what is a path | what's a short
  what is a parallel circuit | what is a series circuit | what is a damaged bulb | what's a closed switch
  what is an open path | what are batteries | what is a positive terminal | what is the red lead | what's brightness
  what is a fault | what is a branch | what does voltage mean | what does terminal mean | what does separated mean
  what does contained mean | what does unlit mean | what does the word path mean | what is the meaning of state
  what does it mean | what's this thing | what do you mean by that | what do you mean by lit | closed path meaning
  meaning of short circuit | definition of voltage please | define current | define it | describe a short circuit
  explain current | explain what parallel means | tell me what voltage is | tell me what series means
  I don't know what a gap is | I don't understand what voltage means | I don't get what a terminal is
  I forget what a short is | what's the difference between open and closed | difference between a gap and a short?
  can you tell me what that word means
frustration: |
  this is stupid | this is so dumb | this is ridiculous | this is annoying | this is pointless | this is boring
  this sucks | this is too hard | this is impossible | this is so frustrating | this is a waste of time
  this is taking forever | so boring | I hate this | I hate circuits | I hate you | I hate physics | I don't like this
  I don't care | who cares | whatever man | I'm bored | I'm so tired of this | I'm sick of these questions
  I'm fed up | I'm frustrated | I'm getting angry | I'm annoyed | I can't do this | I'll never get this
  I'm so bad at this | I'm stupid | I'm too dumb for this | I suck at science | I keep getting it wrong
  I always fail | I feel like an idiot | I want to cry | I can't take it any more | my head hurts | ugh | argh | grr
  aargh | ffs | wtf | omg | damn | damn it | dammit | crap | shit | fuck | fuck this | fuck off | bloody hell
  oh come on | seriously? | are you kidding me | you've got to be joking | not again | for crying out loud | oh my god
  jeez | you're useless | you are stupid | you suck | you idiot | stupid computer | dumb machine | worst tutor ever
  you're no help | shut up | go away | leave me be | screw you | get lost | stop asking me that
  stop repeating yourself | enough already | why do you keep asking the same thing | how many more of these
  why do I have to do this | will this ever end | what's the point | this program is terrible | what a load of rubbish
  this is driving me crazy | that hint was useless | stupid bulbs | kill me | I don't want to do this
  nothing I say works | this is bullshit | sigh | lame | you're so annoying | too difficult | this is awful
  this is horrible | this is terrible | this is silly | this is nonsense | this is crap | this is garbage
  this is so hard | this is too difficult | this is useless | this is dull | this is unbearable | this is getting old
  this is so slow | this is the worst | boring | stupid | dumb | annoying | ridiculous | pointless | rubbish | idiot
  moron | whatever | meh | blah | ugh this again | oh no not more | you're dumb | you are an awful tutor
  you're so dumb | your stupid | you never understand anything | you're not helping | I hate it | I hate this program
  I hate these questions | I really hate electricity | I'm so bored | I'm tired | I'm so annoyed | I'm mad
  I'm hopeless | I'm no good at this | I'll never understand | I can't do anything right | I'm going to fail
  I feel stupid | I'm so done | f you | fuck u | what the hell | what the fuck | god damn it | oh god
  for goodness sake | go to hell | shut it | bite me | you bastard | stop it | stop nagging | quit asking me
  you keep asking the same thing | I've answered this so many times | make it stop | not this again
dispute: |
  that's what I said | that is exactly what I said | I just said that | I already said that | I said that
  I did say that | but I said that | isn't that what I said | that's what I wrote | I typed that already
  I already told you | I told you that | that's what I meant | that's the same thing | that's the same as my answer
  how is that different from what I said | same thing, different words | I said it in other words | I mentioned that
  I already answered that | I did answer | I was right | but I'm right | I am correct | no, I was right
  my answer was right | my answer is correct | I had it right | I think I was right | I'm sure my answer was right
  I know I'm right | I got that right | mine was correct too | you're wrong | no you are wrong | you got it wrong
  you made a mistake | I think you're mistaken | you marked it wrong | you marked me wrong unfairly | that's not fair
  unfair | that should count | that should be accepted | I deserve the point | give me credit for that
  I should get the mark | why was that wrong | why is my answer wrong | how is that wrong | that wasn't wrong
  there's nothing wrong with my answer | why didn't you accept that | accept my answer | I disagree
  I don't agree with that | I object | I dispute that | I want to appeal | I challenge that grade
  the grading is wrong | you misunderstood me | you didn't understand my answer | you misread what I wrote
  you're not listening to me | I never said that | I didn't say that | that's not what I said | you misheard me
  you heard me wrong | regrade it | look at my answer again | flag this for the teacher
  I want a teacher to check that | but I did mention the battery | I already said it was closed
  that's just what I said | that's what I typed | that's what I answered | that's basically my answer
  I said the same | I said exactly that | I said so | I wrote that | I put that | I did put that | I just told you
  I've already said it | didn't I say that | I'm right | I am right though | no I'm right | but I was right
  I was right the first time | I got it correct | I answered correctly | my answer is right | my answer was the same
  my answer was good | my answer wasn't wrong | what I said was right | what I said is true | you are mistaken
  you're incorrect | you marked that incorrectly | you graded me unfairly | wrong, I said that | you should accept it
  that should be right | that should have been marked correct | it should count | why doesn't that count
  why is it marked wrong | why am I wrong | how am I wrong | what's wrong with what I said | that's so unfair
  not fair | I don't agree | I protest | dispute | you misunderstood | you didn't understand me | you read it wrong
  I did mention the gap | I said there was a battery | but I said it's open
social: |
  I appreciate that | thanks for your answer | good talking with you | farewell | how are things | who built you
  thank you
  hello | hi | hey | hi there | hello Beetle | hey tutor | good morning | good afternoon | good evening | howdy | yo
  hiya | what's up | how are you | how's it going | nice to meet you | are you there | anyone there | I'm back
  greetings | thanks | thanks a lot | thank you so much | thx | ty | cheers | thanks for the hint
  that helped, thanks | much appreciated | that was helpful | you're a good teacher | you're great | I like you
  love you | you are funny | good job | I'm sorry | my apologies | sorry about that | sorry for being rude
  no worries | you're welcome | no problem | bye | goodbye | see you | see you later | see you tomorrow | good night
  take care | have a nice day | who are you | what's your name | are you a robot | are you a real person
  are you human | who made you | how old are you | do you like music | what's your favourite colour
  do you have feelings | tell me a joke | sing a song | where do you live | my name is Sam | I'm twelve | I have a dog
  I like pizza | I'm hungry | it's raining outside | it's my birthday | I play football | what time is it
  what's the weather like | what day is it | who won the game | when is lunch | what is the capital of France | lol
  haha | hehe | cool | nice | awesome | wow | yay | woohoo | neat | interesting | this is fun | I love this
  that was easy | I like circuits | testing testing | can you hear me | hang on | wait a second | one moment
  let me think | be right back | hi Beetle | hello again | hey there | hey you | good day | how are you doing
  how do you do | how was your day | I'm fine thanks | thanks Beetle | thank you very much | many thanks | ok thanks
  great thanks | thanks for helping | thanks for the help | that helps | sorry Beetle | so sorry | I apologise
  my bad | bye for now | bye Beetle | later | good bye | see you soon | nice talking to you | are you real
  are you a computer | are you alive | are you a boy or a girl | can you think | do you sleep | do you like me
  what are you | do you like cats | do you play games | what's your favourite food | tell me a story
  tell me about yourself | can you dance | say something funny | I like trains | I love my cat | I'm going on holiday
  my brother is here | I had pasta for lunch | I'm thirsty | I need the toilet | I'm Alex | lmao | ha ha
  that's funny | great | amazing | brilliant | sweet | hooray | this is cool | this is interesting | I'm enjoying this
  I'm a genius | you're smart | you are the best | I love you | well done | hold on | just a minute | wait | one sec
  give me a moment | brb
navigate: |
  go to switches | go to current | go to voltage | go to bulbs in series | go to lighting a bulb | go to finding faults
  go to electrical states and voltage | go to brightness | go to the test | jump to bulbs in parallel | take me to current
  skip | skip this | skip it | skip this question | can we skip this one | I want to skip | pass
  I'll pass on this one | next question | next one please | go to the next question | give me another question
  a different question | move on | can we move on | let's do something else | I'll come back to this later
  skip ahead | jump ahead | leave this one | back | go back | previous | previous question | go back a question
  take me back to the last question | back one step | restart | start over | start again | restart the lesson
  begin again | from the beginning | redo this lesson | start the lesson over | show the reading
  go back to the reading | let me read that again | can I see the text again | back to the notes | reread
  open the reading | show me the lesson text | menu | main menu | lesson menu | show the lessons | list the lessons
  go home | which lessons are there | change lesson | choose another lesson | pick a different topic
  table of contents | open the menu | next lesson | go to the next lesson | previous lesson | skip this lesson
  lesson 3 | go to lesson two | start lesson 5 | open lesson four | take me to the voltage lesson
  switch to the lesson on short circuits | I want to do the series lesson | jump to fault finding
  go to parallel circuits | let's do the one about switches | can we study voltage now | take the post test
  free play | go to free play | sandbox | let me play with the circuit | I want to experiment | open the workbench
  playground | I want to build my own circuit | quit | exit | stop | I want to quit | stop the lesson
  end the session | close the program | I have to go | I need to leave now | let's stop here | I'm done for today
  that's enough for today | save and quit | log out | can I take a break | pause | get me out of here | exit the app
  skip question | skip please | please skip it | let me skip this | can I skip | I'd rather skip this
  skip to the next one | next problem | new question | another question please | ask me something else
  give me a different one | on to the next question | move to the next one | I want to move on | move along
  go to the previous question | last question again | go back please | can I go back | step back a question
  restart this lesson | reset the lesson | start from the beginning | can I start over | do the lesson again
  show the text | reading | show me the reading again | I want to read the text | where's the reading | lessons
  lesson list | show menu | go to the menu | back to the menu | what lessons do you have | a different lesson
  another topic | go to lesson 6 | lesson one please | the third lesson | do lesson 7 | go to the voltage lesson
  the lesson about series | take me to short circuits | teach me about switches | free play mode | open the sandbox
  let me play around | quit please | quit the program | exit now | I want to exit | I want to stop | can I stop now
  can I leave | I'm leaving | let's finish for today | stop for now | end the lesson | I need a break | close Beetle
  gtg
undo: |
  can you cancel it | I want to cancel that | abort | please cancel what I asked for | I don't need that after all
  undo
  undo that | undo it | undo please | please undo | can you undo that | undo the last change | undo my last move
  undo what I just did | undo my answer | undo the wire | undo the last step | undo again | ctrl z | revert
  revert that | revert the change | reverse that | reverse my last action | roll back | roll that back
  take that back | I take it back | let me take that back | take back my answer | put it back | put it back how it was
  put that back please | change it back | set it back | back to how it was | make it like it was before | restore it
  restore the circuit | return it to the way it was | cancel | cancel that | cancel my last answer
  cancel the last thing | scratch that | strike that | scrap that | forget that | forget what I said
  forget I said that | ignore that | ignore my last message | disregard that | never mind | nevermind that
  erase that | delete that | delete my last answer | retract that | I withdraw that | oops | whoops | oops undo
  oops, wrong one | I didn't mean that | I didn't mean to do that | that's not what I meant | that was an accident
  that was a typo | my mistake | I pressed the wrong key | I hit enter too soon | I didn't want that
  I changed my mind | let me change my answer | not that one, undo | undo last | undo the change | undo that last bit
  undo my mistake | I want to undo | let me undo that | could you undo it | undo the switch | revert it
  revert please | reverse the change | rewind | take it back | can I take that back | put it back like before
  put everything back | change it back please | switch it back | go back to what it was | get it back as it was
  bring the bulb back | restore what I removed | cancel it | cancel my answer | cancel the change | forget it
  forget my answer | ignore my answer | ignore that last one | please disregard it | remove my last answer
  erase my answer | nvm | oops sorry | oops I mistyped | whoops wrong key | wrong button | typo | I mistyped that
  I didn't mean it | I didn't mean to type that | I didn't mean to send that | I did that by accident
  I made a mistake | I sent that by mistake
command: |
  close the switch
  open switch X | open Y | close switch Z | close X | open the switch | flip Y | flip the switch | toggle X
  please open switch Y | can you close Z | turn on switch X | turn Y off | switch on X | open X and close Y
  close both switches | open all the switches | let's open X | I want to close Y | try flipping Z
  now shut the switch | open it | close it again | burn out bulb A | burn B | break bulb C | blow the bulb
  make A burn out | mend A | fix bulb B | repair the bulb | replace bulb C | add a bulb | add another battery
  add a switch | add a wire from 1 to 2 | put a bulb between 2 and 3 | insert a switch after A
  add a bulb in parallel with A | add a bulb in series with B | connect 1 to 3 | join 2 and the negative terminal
  wire 4 to plus | run a wire across bulb A | short out B | give me another bulb | I need a wire | add something
  put one more in | stick a bulb in there | remove bulb B | remove the wire | take out A | delete switch Y
  get rid of the meter | disconnect the battery | unscrew bulb C | take that wire away | remove everything
  rewire A between 1 and 3 | move bulb B to 2 and 4 | move the switch | swap A and B | turn the battery round
  hook the bulb up to the battery | connect the bulb to the battery | attach it to the other side
  measure between 1 and 4 | measure 2 and 3 | measure across bulb A | measure the battery | measure the voltage
  take a reading | check the voltage from 1 to the positive terminal | test bulb B
  what is the voltage between 2 and 5 | use the meter | measure it | put the meter on 3 and 4 | put the red lead on 2
  move the black lead to the negative terminal | red on 1 black on 5 | swap the leads | can I measure something
  I'd like to change the circuit | could you move that wire over | please turn the light on | change the circuit
  I want to measure | let me measure something | measure | measure this | add a part | add a resistor | add one
  remove it | remove that | move it over there | connect them | connect it all up | hook it up | wire it up | flip it
  flip them all | reset the circuit | can you add a thing next to it | put it on the other side
  could you take the left one out | please connect the top to the bottom
done: |
  I'm done | I am finished
  done | all done | I am done now | done reading | done building | ok done | finished | I've finished | I'm finished
  I have finished reading | finished building it | I read it | I've read that | read it | I built it
  I've built the circuit | I made it | I did it | I think I've done it | I think that's it | that's it
  that should do it | that should work now | there | there you go | here it is | how about this | how's that
  like this? | is this right | is that right now | does this look ok | check | check it | check my circuit
  check my work please | can you check this | have a look | test my circuit | submit | submit it | mark it | ready
  I'm ready | ready to go on | ready for the question | all set | complete | task complete | next | next please
  ok next | continue | please continue | go on | carry on | keep going | proceed | onward | go | let's go
  let's start | start | begin | let's continue | what's next | got it | ok got it | I get it | I get it now
  understood | I understand | I see | oh I see | makes sense | that makes sense | that's clear | noted | bring it on
  my circuit is ready | I'm done with it | done now | done with the reading | I'm done building | it's done
  it's finished | it's built | built it | I finished | ok finished | I have read it | I read that | I'm through
  that's done | that's my answer, check it | I think I'm done | I think it's right now | check now | check the circuit
  please check it | check my answer | can you check my work | see if it works | is it right | is this ok | did I do it
  ok ready | ready to continue | I'm ready to move ahead | ok continue | continue on | let's carry on
  go ahead and continue | ok go
yes: |
  that's true | quite true | very true | I'd say yes | it's a yes | that would be nice | that is accurate | yes, true
  yeah | that's correct | uh huh
  yes | yep | yup | yea | ya | y | aye | yes please | yes thanks | yes I do | yes I did | yes I am | yes I would
  oh yes | ok | k | kk | okey dokey | ok then | alright | all right | fine | fine by me | very well | sounds good
  sure | sure thing | sure why not | of course | certainly | definitely | absolutely | indeed | exactly | precisely
  totally | right | that's right | correct | yes that's right | yes that's it | yes that's what I meant | yes exactly
  you got it | you heard right | spot on | mhm | affirmative | confirm | confirmed | agreed | I agree | I think so
  I guess so | I suppose so | I believe so | go ahead | go for it | do it | please do | let's do it | I'd like that
  why not | you bet | yes that one | yes correct | yeah that's it | yeah ok | yes of course | yes go on | yah | yas
  ok fine | ok good | sure ok | that's fine | that's it exactly | you're right | I did | I am | I would
  it is what I said | please | gladly
no: |
  that's untrue | that's false | I'd say no | I'll say no to that | it is a no from me | that isn't accurate | not true
  no | no I didn't | I don't think so
  nope | nah | n | naw | oh no | well no | actually no | no thanks | no thank you | no please don't | no I don't
  no I'm not | no I wouldn't | not really | not at all | not quite | not exactly | not yet | not now | not this time
  maybe later | another time | no way | no chance | absolutely not | definitely not | certainly not | of course not
  I think not | I guess not | probably not | I'd rather not | rather not | I don't want to | I don't want that | don't
  please don't | don't do that | no need | I'm good thanks | nuh uh | uh uh | nay | that's not it
  no that's not right | not that | no, the other word | I'm not ready | not done yet | I haven't finished | I decline
  no sir | no it isn't | no that's wrong | no I said something else | nope not that | no not yet | no not now
  no never | nah not really | no I haven't | no I won't | I didn't | I don't | I'm not | I would not | no ta | heck no
  by no means | not for now | not today thanks | no more | noo
