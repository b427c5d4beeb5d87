# Recorded from Paddle 3.3 by scripts/record.
c8a37a04: [f16 2x3 any /jOQwrFDqMCrNFxA]
ec12d5a8: [bf16 2x3 any GsCSv0DAfD3Lv07A]
ef266730: [f32 2x3 any n7o0wK0nYz/UC0NAHaQ6wIt+yD80MhJA]
74e5d2d1: [f64 2x3 any GPQ/DpyAy7/GrJ4Ry/v9v/Z5URuZmwJAXtYxjyIQCUD0an3H+rQDwCVOFgeTx/+/]
9ae4764b: [f32 2x3 any ZmHRv1mZBUB/a+i/UDOlPxY3asB08UpA]
485e00b0: [f16 2x3 any 28HzwHnA7jgGwp/C]
ddcc1c39: [f32 2x3 any isYGwAOdKsBLXWxASinfPQ1+J8Ba1ipA]
42ecdc2a: [f16 2x3 any /sF+wYy5UTwAQ5ZC]
32d2b08d: [f32 2x3 any ECVoP8iaDz3wu5c/sjIgwP0Y578vEQfA]
bb4d5ae5: [f16 2x3 any any]
9cc847d1: [f32 2x3 any any]
b6c54103: [f16 2x3 any AAAAgABAALwAOP//]
bfe3c007: [f32 2x3 any AAAAAAAAAIAAAABAAACAvwAAAD//////]
47dd34bd: [f16 2x3 any vLb4vP88qkLzv5G3]
d24f2834: [f32 2x3 any WJRfwPPjeL+po5g+TBftvycSmD85wVjA]
467fdba9: [f16 2x3 any any]
8d9621a3: [f32 2x3 any any]
96e7a013: [f16 2x3 any any]
751318e5: [f32 2x3 any any]
dcea2f4b: raises
71123d2d: raises
78bdeab0: raises
482ae06a: raises
