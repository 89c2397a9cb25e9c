# Every other .yaml file in this folder is a lesson. They are taught in the order of their names.
title: My course

# With true, Beetle's own lessons (numbered 00 to 13, and the post-test, 99) are taught as well.
builtin: false

# These add to Beetle's own:
# skills:
#   torches: how a torch works
# glossary:
#   torch: A torch is a battery, a switch and a bulb in one path.
