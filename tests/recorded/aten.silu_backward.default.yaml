# Recorded from PyTorch 2.13 by scripts/record.
33b9ff37: raises
451ae1c7: raises
2cb1e62b: raises
76b934cc: raises
45bfdfdb: raises
17b02c8f: raises
a662af97: [f16 2x3x2 c 7EDtLEQ9cKxhNnO/LsCBHYYzCkR9MBI1]
a2c36366: [bf16 2x3x2 c gr0JPi0+hsAbQDzA6D2kvRS+f77EPn0/]
95644480: [f32 2x3x2 c sU0xvf5zbr+Viq+/ActyP9mcVzvmkCE+qZQaPmiTPD7WFC8+JyWDQCLBAj9ItYC9]
c76bb7d4: [f64 2x3x2 c nv2WkHw8AMAEQFh3RcDSPwENlPO4hPs/QhCUF2eBAkCNSsU+65jGv4qR8lkdF/A/UDLq+UFk1b/YYwDXC4DRv86rNZC+Ens/ZdMLpiaXyL98vWjJ7sgMwErBheFhuwXA]
644ab0dd: [f32 2x3x2 1x2x6 DE92PkWZ5r6oPrk/lZBUuw7xOb+se4e/sfgwQPIOcz1rC5M9+NWzvs/chD+Ak3e+]
98cde6bf: [f32 - c CjADvg==]
3a6c31fa: [f32 0x3 c any]
d7323c65: [f16 3x1367 c FEMvsFs8gjhVtzYzozQhPw05HKqCPwaw]
d393f094: [bf16 3x1367 c JcAUvkY+PEAjP5i/374avaE+GEA7v6k9]
e434d772: [f32 3x1367 c y2phvwTKpT7JdXU+tiJiwB4nmT9PBeK+Q88FPxaT/j6Ujf69KU0hviVEi70YJ5u+]
91508ab3: [f32 2x8x3x3 72x1x24x8 l64NPjwTX8CdTzBAxVGIPiSzIj7O+TnA032HPtxGdcDDcRVAV8MbvpahTb1GWXy8]
d906b83a: [f32 2x8x3x3 72x1x24x8 GvYhv5Ko5r/OLXk9L+QYvt9fCj8F5Ia/GLQnvtjUoz8e2W6+IKm1vHWb2T+PsFG/]
15678bf0: [f32 5 c WSYOuacW8LmRckG5mQmxuM+J87k=]
a70de9a5: [f16 8x8 c AAAAgAA8ALgANAB8APz//wAAAIAAPAC4ADQAfAD8//8AAACAXUBdvF04AHwA/P//AAAAgKEwoayhKAB8APz//wAAAIDrPeu56zUAfAD8//////////////////////////////////////////////////////////////////8=]
bd935967: [f32 8x8 c AAAAAAAAAIAAAIA/AAAAvwAAgD4AAIB/AACA//////8AAAAAAAAAgAAAgD8AAAC/AACAPgAAgH8AAID//////wAAAAAAAACA0Z4LQNGei7/Rngs/AACAfwAAgP//////AAAAAAAAAIB8IRQ+fCGUvXwhFD0AAIB/AACA//////8AAAAAAAAAgBluvT8Zbj2/GW69PgAAgH8AAID//////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////w==]
a9f44c34: [f16 5x64 c RrsDwkE5JLpaNZYu/EHduemhR0QewKgi]
264a0daf: [f32 5x64 c eQRdP60JEEAXy2DAIV4twNzcIMA/TnI/xhtmwPTdUL4nIbw/al3MPxM/wL+rAcA/]
d83a911f: [f16 5x64 c 9DyHLLY4tj5lwycyqyKnvE46DCmftKyx]
4b543c76: [f32 5x64 c hSUzQCfGZ0AT4htAOB5TPohJlT7vq02/n6PJP4bdrb40B66+XKyovSTihb6+qoG+]
bf75ed53: [f16 2x3x4 c WiYOJpq0A6WgNGg0ssJMs4MpQSn7t1motyYtI40dyyTjNDkxCiz6MtMpOSbRICgo]
a32d7186: [f32 2x3x4 c u7vvvwjKeL+LhHw9hk+VvnxFdT9Wif4+8ywBvYfCGD5myEJAAiTKP40rzb0OofI+aW/8vm1zMz5uvd++T5+2PSQigT6tmLe9muhkPlDXOr1hGk0/rs2RvsnJNT9WYRS+]
12744267: [f16 3 c KjQWMr6x]
6b7ebeae: [f32 3 c 3sYEvxuv2T9bXoc/]
63c6bc3e: raises
116fbc1c: [f32 3 c 1OiGP3FpST0iDjm+]
08403216: [f64 3 c UMqvDjp/ur8uVn8lR47wP3GE1NgMZNi/]
dbc700e4: [f16 3 c lzlnwtcy]
204fb7de: [f32 3 c bmvjvcL71L+uQwJA]
218526ec: [f32 3 c gDhVOzgGQj5njZ0/]
07b65de3: raises
7e463057: raises
e22b9cf4: raises
c6f4dc09: [f16 3 c ZzvPOv9A]
f663d6d3: [f32 3 c 75QMv6kkTsDP4Yo/]
f08d2d8c: [f16 3 c AkE3xP1D]
07a87b3a: [f32 3 c L3F4QP8qKMBtPCQ/]
6671112e: no kernel
f4bff08e: no kernel
a6397a6c: no kernel
a563d43d: no kernel
