->
-> the hall
-> hall # dark
Left <- 5
-> -> hall
->->-> hall
-> hall ->-> yard -> gate
-> hall(1
