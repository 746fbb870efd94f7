- (round)
The lamp is {&lit|out} {round > 2: again|now}. # {&warm|cold|cold}
{round < 4: -> round}
// expect: The lamp is lit now. # warm
// expect: The lamp is out now. # cold
// expect: The lamp is lit again. # cold
// expect: The lamp is out again. # warm
