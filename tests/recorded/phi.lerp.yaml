# Recorded from Paddle 3.3 by scripts/record.
3f98ff02: no kernel
6b6738ae: no kernel
d7f79a4e: no kernel
536262fb: no kernel
a447344d: no kernel
4d13ee8b: no kernel
6a755e67: [f16 2x3x2 any f8v5QavEgDflRcZIJ8DfowpM3LcKwD5G]
bcbc410a: [bf16 2x3x2 any BUASwQVBHMH4P72+msGVQMhAGMFCwLHA]
9d5008d1: [f32 2x3x2 any P/kFQdBzJUAoCdy/8yDCPxODJkFuVH1B0u6PwPY93b9p+yRBjklwwK7XLcDbM0PB]
7404d217: [f64 2x3x2 any R6q9OykkBkCxm06taX3lP94zqqLLIBJAou5uPjhX+z+hVAL84G0BwGvVEikilAfA2KwEd20wB8C2vGRCSYAFwONUrmNAQuS/KI/1IX897r/SdUus2zcQQHI4FEcnRgNA]
aa56a2dd: [f32 2x3x2 any Z5ahwCZihEGtEvS/AnKiwfVNKUEukQJB6mOiQIKCnr4oJ1vA/UT4wDTRFkGQPhxA]
c1d31bcc: [f32 - any h+1qvw==]
6fe228cd: [f32 0x3 any any]
fd4ad20c: [f16 3x1367 any TEP7wtrGy0JeyPLDcEchRklFfEN6yBlM]
2b83cd61: [bf16 3x1367 any YMGFPvw/UL/Uv0tALUEUwbtABMBPP5Y/]
0a6f84ba: [f32 3x1367 any uyMKQTTOL8CJxGNBAR/qv4dSxj6WdUXBqkocwaY4jb8joMs/xkhjP1omR8C2IcNA]
4b1647d9: [f32 2x8x3x3 any KqeawE/ZscD8jnnADLLKPtJGwL/Hqzc/B1BPQJLhR0G2rU/ATb2nwOQQmkF5GH1A]
642f625f: [f32 2x8x3x3 any crrRwL+R+kBiQQTAfksXQRCSTT8E2M0/5wFKP98HbsHtsB7AnqBswTDGF0FNDfM/]
c3774144: [f32 5 any 3absuQ1tKTralZk5HCCquTIYa7o=]
563e2633: [f16 8x8 any AAAAgADAAMAANAD8APz//wAAAIAAwADAADQA/AD8//8AAACAAEAAxAA9APwA/P//AAAAAADEALwAtAD8APz//wAAAIAAvADBADgA/AD8////////AHz//////////////////wD8/////wD8//////////////////////////8=]
847abc47: [f32 8x8 any AAAAAAAAAIAAAADAAAAAwAAAgD4AAID/AACA//////8AAAAAAAAAgAAAAMAAAADAAACAPgAAgP8AAID//////wAAAAAAAACAAAAAQAAAgMAAAKA/AACA/wAAgP//////AAAAAAAAAAAAAIDAAACAvwAAgL4AAID/AACA//////8AAAAAAAAAgAAAgL8AACDAAAAAPwAAgP8AAID/////////////////AACAf/////////////////////////////////////8AAID///////////8AAID//////////////////////////////////////////////////////w==]
536c7f64: [f16 5x64 any 2EQwR+BD5j5xuijGQL/jQK1FdErbxBsz]
606a9473: [f32 5x64 any BZMrwATy/EAX0nu/huwvwR8lE0Gu5XbARDzYQOl3Nb4qApy/HzYRQP7nEMDNszJB]
8f12a01a: [f16 5x64 any FUKBr7JI6jwHyi5FcsHjRB/HbUWyxaTM]
bd492c7a: [f32 5x64 any uI0DwLpIBj9vGKi+g6JLQNyMd8BNDfK/T2RcwJx/nEB7O4e/MNuAQWsnK8FGyIrA]
7a4acc1f: [f16 2x3x4 any T8W6RPZD18T0QELEhMNTQFjLcEl9SMDKvsA7xcXFOjoLONhAkkFvvjXHPsvuy446]
37caf6cb: [f32 2x3x4 any EOCAP+ApjD8oCX4/FRN5Pwaop0CJEs5A4FWhQLvkmECKqhA/JPA3QAWkPT5/9qS+eo+PP9/XfD9/q5I/rSSKP++h2UBoTp9A6zbkQG0yx0DKZ2RA24GBPRmOhkCwfR1A]
2772c447: [f16 3 any sMT2RXlE]
e1d02e5e: [f32 3 any 1IyPwCMMD8DjNDzB]
13f55bc4: raises
14460cf5: raises
4475297d: raises
2d18c58e: raises
4c03965e: no kernel
6db03d87: no kernel
72057ded: no kernel
e93b222f: no kernel
423526e6: no kernel
a0b09247: raises
b42accfc: raises
37919ba5: no kernel
51a73765: no kernel
009f8dc4: no kernel
e25efd2c: no kernel
b9cd932b: no kernel
6f89fe22: no kernel
