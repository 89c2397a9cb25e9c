# What a student's turn can do. `menu` is how the act is offered when the tutor is unsure.
acts:
  answer:
    definition: Says something about the circuit or the question, however short, misspelt, hedged or wrong.
    menu: That was my answer
  help:
    definition: Asks how to use Beetle, or what kind of reply is wanted.
    menu: Tell me what I can do here
  hint:
    definition: Asks for help with the question, short of the answer itself.
    menu: I'd like a hint
  repeat:
    definition: Asks to hear or see the question again.
    menu: Say the question again
  dont_know:
    definition: Says that they do not know or do not understand, and offers no guess.
    menu: I don't know
  give_answer:
    definition: Asks to be told the answer, or gives up on the question.
    menu: Tell me the answer
  define:
    definition: Asks what a word or a symbol means.
    menu: Tell me what a word means
  frustration:
    definition: Vents annoyance, boredom or discouragement.
    menu: This is frustrating
  dispute:
    definition: Holds that their last answer was right, or was misunderstood.
    menu: I think my last answer was right
  social:
    definition: Greets, thanks, apologises, or talks about something other than the lesson.
    menu: I was just chatting
  navigate:
    definition: Asks to go to another question, lesson or screen, or to stop.
    menu: Take me somewhere else
  undo:
    definition: Takes back their last action or words.
    menu: Undo that
  command:
    definition: Tells the simulator to change or measure the circuit.
    menu: Change or measure the circuit
  done:
    definition: Says that they have finished reading or building, and are ready to go on.
    menu: I'm done, go on
  yes:
    definition: Agrees, when the tutor has asked for a yes or a no.
    menu: "Yes"
  no:
    definition: Declines or denies, when the tutor has asked for a yes or a no.
    menu: "No"

# Words that fill a slot. The interpreter sees only that one of them was said.
terms: >-
  ammeter amp ampere amps batteries battery branch branches brightness bulb bulbs cell charge charges chemical circuit
  circuits component components conductor conductors connection connections current electric electrical electricity
  electron electrons energy fault filament gap gaps insulator junction milliamp
  milliamps lamp lamps lead leads lightbulb lightbulbs loop loops meter
  minus multimeter negative node ohm ohms parallel path paths pathway pathways polarity pole positive potential power probe
  reaction resistance resistor route routes series source state states switch switches terminal terminals v volt voltage
  voltages voltmeter volts wire wires
