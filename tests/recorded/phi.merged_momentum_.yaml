# Recorded from Paddle 3.3 by scripts/record.
83d04cbd: [f16 2x3 any q0FXOEDBb0EGwJhC, f16 5 any ZK23QppASUQ0QQ==, f16 2x3 any ZMZqPIRDMzqEwXzA, f16 5 any DMCZPK5AX8X6vQ==]
b8d4df75: [bf16 2x3 any Vb/oO3zAEz+EwDDA, bf16 5 any gD+FQIPAmT8VwA==, bf16 2x3 any KsC/P+Q/6D/MQKC+, bf16 5 any Yj+HwK4/MD+KQA==]
ced09576: [f32 2x3 any AXMzwMhEQL/ejoo+RcY8wC2Uur78Zw2/, f32 5 any iQdYP24qkr/u0oq/bEGXPyTb6z8=, f32 2x3 any 3JTMQE9SXsDRCQrA9mf0P+smK8DUpnA/, f32 5 any J8Hdv+9tOkBwoOw/2HZWP2slgsA=]
e2dc75f9: [f64 2x3 any ph39/kWn579iN4dB0lW/PyEDpoPVK+g/MbAw59kJAsDhi6M1nrQFQP49+EKTgfY/, f64 5 any 2LVD42338D9gFRmd2qsAwNJxNWyb1g7AUHTkR3MfDkCTtJGE4PzUvw==, f64 2x3 any 7FMqvbp4CEA83U5ISTHRP3raEfvlKug/CzJrp22xA0DnEs/G6ysIQNKj/k8WMva/, f64 5 any /st24OYpBkBBNR93pkcLwIQUIs+m9f8/JOdpxJwg+T8jf1UgNZUJQA==]
9ef9f44b: [f32 2x3 any eZmRQHf3BT0mCW2/textwNNCvD6Xe8E/, f32 5 any 7FP4v7i36b9Sa31APNtBwJtl678=, f32 2x3 any FpS2wCMMpcDPh9e/dLaFQK16XUD8hE5A, f32 5 any MWrFwFbrpkADHR7AOKdGwCK3Az8=]
64ca3067: [f16 2x3 any kr4KOJjDhsIEwhbA, f16 5 any UsRdPJDBm8A6uw==, f16 2x3 any LL80uxC+sz0yvpA3, f16 5 any oUK8QVdBT8AuQA==]
615278de: [f32 2x3 any R70zPxTrgcDfehnAz6A5QAGvvr+Xn2G/, f32 5 any YNkavwoF7742ME/AI4iQv2jNL8A=, f32 2x3 any ur8EPwlshUDL248/2UWmQEZvD8CpuDe/, f32 5 any /n8ywHhQrL9dfua/GoxswObxhb4=]
a4e3a6c4: [f16 2x3 any mDr8QCU+z7gmws9B, f16 5 any sMCnvTO5yMQPPQ==, f16 2x3 any nLxXxJ098jtBwTPE, f16 5 any fkBnwSnDI0QaPQ==]
9d7889cf: [f32 2x3 any WocUQB6JF78AAqa/oBWOv2VWaz+9RVe+, f32 5 any fVozwMQ3Rb/tSR3AI6QPwAALQkA=, f32 2x3 any 8RqIwH2FGsD0TAdAe9jPQB8Pn7+HdYpA, f32 5 any kHxyQMOxjcBN+c6/kOlZQL9mGkA=]
d28daffc: raises
ab193285: [f32 2x3 any 2AR8v4PXOEAmO5E/ErtCQOIlNECmot0+, f32 5 any c+LkPmIMuL5YWMw/rAU5QH9UNMA=, f32 2x3 any dDZ5vkPtnUB0PSBAL/mcP49uM8D2jWRA, f32 5 any nNZ4wFP72cDGmjI/e8NeP2z92sA=]
22e49993: [f16 2x3 any eEEPvT43ATwXw2bA, f16 5 any wUGWviTEIECvwA==, f16 2x3 any AcZhSCc+2cShQ+m9, f16 5 any iL2ExIhCsb0nQg==]
ba785070: [f32 2x3 any vS8ePzKlNsDqSak/TZRYv4ylrj/UDqi/, f32 5 any xpwmv8MhNsAk+krAphBxQFo/8T8=, f32 2x3 any mMIJQanx8MD3k03A2dM9QDfpiL/p0NvA, f32 5 any VN7VvmsfoEBRvpFAMqqzv3tsmMA=]
0709530f: [f16 2x3 any AAAAACA+ILogNv//, f16 5 any AAAAACA+ILogNg==, f16 2x3 any AAAAgIBDgL+AOwB8, f16 5 any AAAAgIBDgL+AOw==]
fd33f723: [f32 2x3 any AAAAAAAAAAAAAMQ/AABEvwAAxD7/////, f32 5 any AAAAAAAAAAAAAMQ/AABEvwAAxD4=, f32 2x3 any AAAAAAAAAIAAAHBAAADwvwAAcD8AAIB/, f32 5 any AAAAAAAAAIAAAHBAAADwvwAAcD8=]
ee13a0c6: [f16 2x3 any UkCovNVDgcBsp7pB, f16 5 any esBlPP1Dcj5aQw==, f16 2x3 any LsRItoXE/8GeQ0FA, f16 5 any +MDePoTAyT8ewQ==]
f48d1004: [f32 2x3 any 5a6CQOFJe0COnoa/WoZPvXlVjT+7l3a/, f32 5 any kKCeO5yPZsAy4/K+v6xIv6+ULsA=, f32 2x3 any qtY+wEZPTb9+gAfA3MZCQFUjqj+5VaFA, f32 5 any uNqSv0LSoz92lxRA3upKP14kU8A=]
0753f910: [f16 2051 any tsGhwmHDtLh8Od1AfzgKxHDDG61gPelA, f16 0 any any, f16 - any usE=, f32 2051 any IFnoP5bzEr60064/akDrPyVKr7+cAnvA02wWQAkbL0DR26y/gmmtwM9vAEDlGmFA, f32 0 any any, f32 - any zXqjPw==, f32 2051 any w8c2wG0mVMC0EGzAI3IWv66NLz8XrBtAWNYPP4Y/gcDJCG7Aom+jvd4DrD9JIx1A, f32 0 any any, f32 - any 2zk3wA==]
bd27a4b4: [f32 2051 any 11CJQOJoJj9UN1/A8uAvQMowgkDZLj/AyixWwH/iHMCNcdu9SqmGQK1LrD8SqPU8, f32 0 any any, f32 - any xCkEvw==, f32 2051 any AQAgwP6E8b8kqK8/MoERQA6JJMA9m7k/kp/QPzL94T8ZvETAMDsKwGsziD/JdkhA, f32 0 any any, f32 - any GF2bQA==, f32 2051 any 4WYXQEkYLcC0Kj7AWCD5v/FmKUB/gBvAUj1BQKUjsz9X6dc+y313vkNORT+5QEXA, f32 0 any any, f32 - any KB2+Pw==]
ec5f6a12: [f16 2x3 any lEDgu/g4MEMVwcHD, f16 5 any H0CwP9I2y8LgvA==, f16 2x3 any vcBcu8+/mL0KwVJA, f16 5 any jL5ARZ3CDsRywg==]
3a6cd858: [f32 2x3 any I8U9wBwGGkAzrzDAyJxUwA4heECzmTBA, f32 5 any vWaavziJuj9zkoM/srSVv2/NCD8=, f32 2x3 any LH84QN1OFMCp7wnAcVuovtoNlMCirD/A, f32 5 any Xf9oQHXGW8CBSthAyeGYwLoFVcA=]
60f8a9d4: raises
169d4f40: raises
2182f686: raises
214bf11c: raises
