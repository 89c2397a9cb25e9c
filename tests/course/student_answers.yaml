# Model-written answers to the course's own explanations, as a student might type them.
why-one-wire-fails:
  right:
  - there is no closed path
  - the path isn't closed
  - its not a complete circuit
  - because terminal 2 isnt connected to anything
  - it needs another wire to the negative terminal
  - there's a gap between the bulb and the negative terminal
  - the path is open
  - the electricity can't get back to the battery
  - it's not a loop
  - it only has one wire
  wrong:
  - it is in a closed path
  - the bulb is burned out
  - the battery is too weak
  - path battery bulb
why-hanger-on-dark:
  right:
  - B is not in a closed path
  - only one of its terminals is connected
  - terminal 2 goes nowhere
  - it isn't part of the loop
  - there is no complete path through B
  - b has a gap
  - it's only connected on one side
  wrong:
  - B is burned out
  - A uses up all the current
  - A is lit
why-both-to-plus-fails:
  right:
  - both wires go to the positive terminal
  - the battery isn't in the path
  - nothing is connected to the negative terminal
  - it's not connected to the negative side
  - the loop doesn't go through the battery
  - there is no closed path with the battery
  wrong:
  - there are two wires
  - the bulb is in a closed path with the battery
why-bypass-is-safe:
  right:
  - bulb A is still in the path
  - there is still a bulb in the loop
  - the current still has to go through A
  - because A is in a closed path with the battery
  - the path still contains bulb a
  - every path has a bulb in it
  wrong:
  - there is a short circuit
  - B is off
  - A is bypassed
why-upstream-goes-out:
  right:
  - there's a gap in its path
  - the switch breaks the circuit
  - the path is not closed
  - A is not in a closed path
  - they're all in the same path
  - current cant get back to the battery
  - the whole loop is broken
  - it doesn't matter where the gap is
  wrong:
  - A is burned out
  - X is closed
  - because it's before the switch
why-one-closed-is-not-enough:
  right:
  - Y is open
  - y is still open so there is a gap
  - both switches need to be closed
  - the other switch is open
  - no closed path
  - because of the gap at Y
  wrong:
  - X is open
  - Y is closed
  - X is closed
why-switch-shorts:
  right:
  - it shorts the battery
  - it makes a short circuit
  - it will damage the battery
  - the battery is in a path without a bulb
  - it drains the battery
  wrong:
  - the bulb burns out
  - the bulb is off
  - there is a gap
why-bridge-works:
  right:
  - the wire makes a closed path with the battery
  - A is in a closed path with the battery again
  - the wire goes around B
  - the wire bypasses the broken bulb
  - the current can go through the wire instead of B
  - the wire closes the gap
  - the wire completes the circuit
  wrong:
  - B is fixed
  - A is not in a closed path
unscrewed:
  right:
  - there's a gap now
  - the path is broken
  - taking out the bulb makes a gap
  - the circuit is open
  - 1 and 2 aren't connected any more
  wrong:
  - A is burned out
  - it is dark
why-layout-is-no-guide:
  right:
  - they are on different paths
  - each has its own branch
  - it doesn't matter how they are drawn
  - they're not in the same path
  - you can go through A without going through B
  - they are in parallel because they have separate paths
  - they're in parallel
  wrong:
  - they are in the same path
  - because my friend is wrong
why-two-go-together:
  right:
  - neither is connected to the positive terminal
  - the cut wire was in both their paths
  - both paths have a gap
  - they aren't in a closed path with the battery
  - they are cut off from the battery
  - there is no closed path for B and C
  wrong:
  - B and C are in series
  - A is lit
why-crossbar-saves:
  right:
  - B is still in a closed path with the battery
  - current can go through C and the wire to B
  - it has another path through C
  - B has a closed path through C and W
  wrong:
  - A is not burned out
  - B is not in a closed path
why-equally-bright:
  right:
  - the same current goes through both
  - current isn't used up
  - they have the same current
  - the current is the same all the way round
  - they get the same voltage
  - A doesn't use up the current
  - both get equal current
  - they share the voltage equally
  wrong:
  - A uses up some of the current
  - they are in parallel
  - B gets less current
why-series-dims:
  right:
  - more resistance
  - two bulbs have more resistance so less current flows
  - less current
  - they share the voltage
  - each only gets half the voltage
  - the current is halved
  - the voltage is split between them
  wrong:
  - the current is used up
  - there is less resistance
  - they share the current
why-parallel-drains:
  right:
  - it has to give more current
  - the battery supplies twice the current
  - more current flows
  - there's less resistance so more current
  - two bulbs draw more current
  - it uses energy twice as fast
  wrong:
  - the battery gives less current
  - the battery always gives the same current
  - there is more resistance
why-neighbour-no-matter:
  right:
  - they're in parallel
  - A has its own path
  - A still gets the full voltage
  - the battery just gives more current
  - B is on a separate branch
  - A still gets the same current
  - B is not in A's path
  wrong:
  - they are in series
  - they share the voltage
  - B is lit
why-upstream-brightens:
  right:
  - less resistance
  - there's one less bulb in the path so more current flows
  - the current went up
  - A gets more of the voltage
  - the resistance of the whole path is lower
  - the voltage is shared between two bulbs instead of three
  wrong:
  - there is more resistance
  - there's less current
why-trunk-brighter:
  right:
  - the current splits between B and C
  - B only gets half the current
  - A gets all the current
  - B shares the current with C
  - B has less current
  - B has less voltage than A
  - the current divides at the junction
  wrong:
  - A uses up the current
  - B gets more current than A
why-volts-without-current:
  right:
  - they are in different states
  - there's a gap between them
  - 1 is connected to positive and 2 is connected to negative
  - the open switch separates them
  - they're not connected
  - each is connected to a different battery terminal
  wrong:
  - they are connected
  - current is flowing
  - they are in the same state
why-no-volts-with-current:
  right:
  - both sides are in the same state
  - the terminals are connected
  - the closed switch connects them
  - there's no gap
  - the switch has no resistance
  - there is no difference in electrical states
  - a closed switch is just like a wire
  wrong:
  - there is a gap
  - no current flows
  - they are in different states
why-half-each:
  right:
  - they share the voltage
  - the 1.5 volts is split between the two bulbs
  - they're in series
  - the voltages have to add up to 1.5
  - each gets half
  - the battery voltage is divided between them
  wrong:
  - they're in parallel
  - the current is used up
  - they share the current
why-full-each:
  right:
  - they are in parallel
  - each has its own path to the battery
  - each bulb is connected directly to both battery terminals
  - both are connected straight across the battery
  - there's only one bulb in each path
  wrong:
  - they are in series
  - they share the voltage
why-good-bulb-reads-zero:
  right:
  - its terminals are connected
  - there's no gap in C
  - if it was burned out it would read 1.5
  - 1 and 2 are in the same state
  - a broken bulb would have a voltage across it
  - zero means no gap
  wrong:
  - there is a gap between 1 and 2
  - C is burned out
  - it is dark
why-either-works:
  right:
  - it still has a closed path with the battery through Y
  - Y is closed
  - there's another path through Y
  - current can go through Y instead
  - the switches are in parallel
  - only one needs to be closed
  wrong:
  - X is closed
  - Y is open
why-keep-b:
  right:
  - it would be a short circuit
  - the battery would short
  - no bulb in the path
  - it would damage the battery
  - you'd get a short
  wrong:
  - A would be off
  - A would be brighter
