# Recorded from Paddle 3.3 by scripts/record.
a98a5785: no kernel
17216909: no kernel
e4aa4264: no kernel
a809d541: no kernel
d71504b6: no kernel
e7e33589: no kernel
d496a560: [f16 2x3x2 any OLGRQp88+52WqOpBTkF3rDexjCLzL3ic]
1daa9232: [bf16 2x3x2 any gj/RP9Y+XD9RveU+CkBsQCBATEBLQCm+]
ab8a7497: [f32 2x3x2 any 8zWEuZQvqT5P1Sy+oHvDPyh/CUA74Cm+nQWGu/I7vbhJqyi7RN6buTIoLL5SwCu+]
9b7c45a8: [f64 2x3x2 any kk/iVum4xb9T0gag5x0GQEXqeQt70q2/J03FOEA2SL8vEhCfPwgJQKx5dAWp6ApAIKQtBr8C2j+k51Mup5IAQFCu6EdHWnG/pEXTMn7B7z9u0Wzp8XsOQD6gjVyDnsW/]
be05c023: [f32 2x3x2 any 2aghQIaDjT++/DdAbf9zQNn5QLthX4e9ox5HP1yw1T76tB9AcvfUvQxBeb2oz1i9]
570d9251: [f16 2x3x2 any w0JFLGtCrEL6r+9AOUAnkrSksZ9WrOOp]
f93e396b: [f32 2x3x2 any T8aqPqDfJ0ALp3dAwzsLvvxamD8lNwo97ygSP9Cs+D/M329AMDUHQLcXHLn+qYE9]
f7efc102: [f32 - any ghR4vQ==]
b3a5ce9f: [f32 0x3 any any]
0f5a9ad0: [f16 3x1367 any cZ1RsYw2lD3JQeRDoa+tnOkvarE9OZo5]
c666ad82: [bf16 3x1367 any NECPP84/wT/2vXtAPb2FPi6+J76gvaS9]
70464b27: [f32 3x1367 any GFiWvHHWebwc9hs/kz+LvSpbmz/AAsc/Emv6P0WOd70qQfi92/UtvqXXub2fTgVA]
eb236b45: [f32 2x8x3x3 any vgFmQKyIDkDpjM+7YHFnQEo4MbnifjBA+gUPvfc+VbpwTMc/JOfdvAIOdroRBEs/]
3ffb0032: [f32 5 any Jx1YOV893zm9Y8g50iSbubhIs7k=]
2df64bfc: [f16 17 any AAAAgNE/FLGINQB8//////Cwuzr+QSacAE0AgEBWAIBTew==]
fa3e44a3: [bf16 17 any AAAAgPo/Ir6xPoB//////x6+Vz9AQIW7oEEAgMhCAIBqRw==]
352c8912: [f32 17 any AAAAAAAAAIAMLfo/hnYivq8DsT4AAIB///////////+i+B2+X2JXP6a9P0BMs4S7AACgQQAAAIAAAMhCAAAAgABgakc=]
a21ddb97: [f64 17 any AAAAAAAAAAAAAAAAAAAAgD2x6YOhRf8/CrJ8u9BOxL93rDLidSDWPwAAAAAAAPB//////////////////////xKnmjsUv8O/ftMg0Uvs6j/cbULLtPcHQIBIJHtplnC/AAAAAAAANEAAAAAAAAAAgAAAAAAAAFlAAAAAAAAAAIAAAAAAAEztQA==]
