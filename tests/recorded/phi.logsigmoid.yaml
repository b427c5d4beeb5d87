# Recorded from Paddle 3.3 by scripts/record.
a98a5785: no kernel
17216909: no kernel
e4aa4264: no kernel
a809d541: no kernel
d71504b6: no kernel
e7e33589: no kernel
d496a560: [f16 2x3x2 any Gry0qNSz28F5wHaqUaynvxe9crm9uA3C]
1daa9232: [bf16 2x3x2 any jL4qvuO+nr4FwN6+2r3LvJ+9Jr0ovYa/]
ab8a7497: [f32 2x3x2 any nQt2wNYs9r5KXZi/dws6volH270raYa/medCwAJ4Mb/IREzAc1BzwAHyib/3MIm/]
9b7c45a8: [f64 2x3x2 any dELUmXnV8b9uJpnfSAyvv7wviZDKDQDA1Upf7mV0DMBrcpHa3d6lv2ZRmyMPZqG/f30eqH+53L8nI75jL1a9v4eIuS+dRQjA/jgUHxfM0b9JcXrQMmqWv3tMIPqJd/G/]
be05c023: [f32 2x3x2 any 03abvcM/gr7fl1+9cvmyvEGXScBahPi/GLOovg2V475M75+98LLWv3wD/r/deQPA]
f7efc102: [f32 - any n1L+vw==]
b3a5ce9f: [f32 0x3 any any]
0f5a9ad0: [f16 3x1367 any 68E2vCq3ebLequik67oFwr64t7zStZy1]
c666ad82: [bf16 3x1367 any b72Bvi6+Pb7Kv6G8CMAEv5a/g7/tv0u/]
70464b27: [f32 3x1367 any 5+ggwDJ8JcDmWsG+lpr2v+Ayb76e5zW+9MIBvqBfQ7/k7ci/7nKTv1Oz4b+qXei9]
eb236b45: [f32 2x8x3x3 any DAzevIVgzL3ioznAzTHZvJSQfMDxAXq9N9YPwJDrYcAHkjW+0884vz9XX8BNqqa+]
3ffb0032: [f32 5 any mGQxvzdWMb8RWTG/gIUxv4WIMb8=]
2df64bfc: [f16 17 any jLmMuRCwQb2WtwAAAPz//8u7A7U4qhnCAIAAzQCAQNYAAA==]
fa3e44a3: [bf16 17 any Mb8xvwK+qL/zvgAAgP///3m/oL5HvUPADrGgwQCAyMIAAA==]
352c8912: [f32 17 any GHIxvxhyMb9r+QG+9Riovzi68r4AAAAAAACA//////8cXXm/1mOgvogDR70OHEPAM6QNsQAAoMEbAACAAADIwgAAAAA=]
a21ddb97: [f64 17 any 7zn6/kIu5r/vOfr+Qi7mv00dMFQtP8C/SbDvrx4D9b9kwLX9RlfevwAAAAAAAAAAAAAAAAAA8P///////////zLg2n6jK++/JcG+v3oM1L/yVgT8cOCov1wR8MOBYwjAHhSlVYa0Ib5D2ggAAAA0wF2v4hQfjOq2AAAAAAAAWcAAAAAAAAAAAA==]
