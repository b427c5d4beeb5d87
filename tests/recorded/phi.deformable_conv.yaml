# Recorded from Paddle 3.3 by scripts/record.
c3451898: no kernel
428fc572: no kernel
5ea2bbba: no kernel
a75a914d: no kernel
71692307: no kernel
057b6611: no kernel
e1f30afa: [f16 2x3x3x3 any BUiyREJO4EgHw8RDIsUtxQQ4zsQZy9TCuEqJwKrJobmWxH2+5klmzahOyUvXwevJqsU5yAZGeEcPRqrG+rLmQuZJML7qSsU4e70iSlhG5kHpRh1J2EdNTMlFWDxBR7DGh8pESatIdkQtRF1E]
a91f79d5: [bf16 2x3x3x3 any qMAjwQnBMUEMQby+dkELwQdBiUAcQN8/sECxvz9AJ0FFwaBAusDDwVdAsj8mwfLAhsBuwdy/vUB5QB7Ac0ABwDnBWsDQPi1Bj0FlQNpAdEAZQPvAxr+9QT5BgUCEQHM/+T+TQMjAKb2WwJPA]
37c0b8b0: [f32 2x3x3x3 any mVu8QHOD677FVA/B4uJKwb+3T0AxM3PAAuyqwOWc476Gn9U/qzxTwcc6ysApAj3AnTlWv976ScFnBjHALQkTwKewscDNnOHAM8aSPwVWD8ACIINAW+rwQPytob9uwFLB3ZaTv92/MUB6zqHBsovQwCeUpr+H8Sc8QyupwRQSr8FYxZVAMIInwR8c9D6tWLLAkaGQQKhP7MAAVN7AtyM3QOxrxr8A/Vu/LEfHP41shsDnKgLBPCLRP1GJNMDKNJpAnSs6PwwKpUDI0sg/+2AKwNBae0GPD6LA]
43d2fda6: [f64 2x3x3x3 any Lw4zYxSaEsCfMYsbilMawMZWPpfrY+O/tcwpyrlXE0D71ZpVovz0v7IZah5NZCfAgFVSKDP7xj/UhyN6oNEvwBCEg978liDAUNySWCTkFMD3lrfftHAUQFLBrIFTlRBAvajcmEDoHUApht9XvtTyv5JQomy+6wrAYyBpTncn5D/wGmLj6M3WPwVy22g7oCLAS/spiuOWEsBE4JOSgJ8vQDPqMQoFfSTAGQK767b7v7/Wrny2EBESQIKOyidIJhhAiIoiGf0JIsCu9l7AjzXsv/vGYsHDYRxAwlczj/2vEUAbB7fR4/wrwNhVOE0s1xPA9QdjE0Gy+z8a33olb7cawMhf9zvC4BlAqKE7xdX58z96JbOV5tkoQCASh+kiRwNAXvhA2sHnJEDtNq6eILzTvwlhBY9D1Pk/MaDknHfq/T+qR0YEHsPkPy6f56T5SDLAfmQFW6IyIUA9dTLJOH0bwAtoWBwtKhLA7CU5INVUGkBu1r+bjr8swNVA+R/PYCJAyTrJS64uHcC5nTqeHw0ewBI4veOP5yvAso8SKg7LMEC5H6+f8x0GwEO4riF8LRzA]
3a3942ac: [f32 2x3x3x3 any J9X+vykyv8B5qtW/6rZHwJAruj1MPwbBB6x2waTjJEH2fgrBK7k+P9e8DEEjKMdBNT8JPyQeCUHwZS5Atfd+QZSZWUFzxkhAZ7hiQR/0mUBVwmlAg5G0wBTna0EbJ/1AEDpQQbGsqj9Id7dAKrbyQO+pJkFiGRxATPw3QRqQAUFzmfHAgc5rwbrG8sBKLmK/H8waweR0H8FOJ9LAPqj0P6sSJMFy6/bAqu3/QA2lMEES8T0/HxkIQUg+w8DTTFY/38BEwcVgrUDGMUDA61KkP/48r79RvAPB]
d90fa465: [f16 2x3x3x3 any ////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////]
b762fd8e: [f32 2x3x3x3 any ////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////]
bd7fed48: [f16 2x6x3x4 any FsdUw1XIYL/OS2zIOkIZx7VGrL4ixkfK]
d5d21de4: [f32 2x6x3x4 any 9+cNv7VRtsD0dvO+GI/lvwB5wkCxVZbBJFZsQWL1SsD0EUNALdGgQGjVJ8Ab4FTA]
8e72b5e1: raises
d30f6414: raises
0be76485: raises
569ab570: raises
